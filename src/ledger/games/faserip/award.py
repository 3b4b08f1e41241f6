"""`award`: paying out gains, then losses, then percentages."""

from ledger.aggregates.pool import MEMBER
from ledger.engine import Character, Draft
from ledger.games.faserip import purse
from ledger.games.faserip.deeds import Worth, has_a_code, worth_of
from ledger.names import listed
from ledger.requests.award import Award
from rules.marvel import settings


def award(draft: Draft, heroes: list[Character], request: Award) -> None:
    ways = len(heroes) if request.split else 1
    for hero in heroes:
        worths = [worth_of(draft, hero, typed) for typed in request.deeds]
        for deed, typed in zip(worths, request.deeds[1:], strict=False):
            if deed.deed and typed.isdigit():
                draft.warn(f"{typed} is taken as that much Karma. For a count, type {deed.deed}={typed}.")
        if gains := [worth for worth in worths if worth.amount >= 0 and not worth.percent]:
            _gain(draft, hero, gains, ways)
        if losses := [worth for worth in worths if worth.amount < 0]:
            if ways > 1:
                draft.warn("Losses are not shared: each takes them in full.")
            _lose(draft, hero, losses, request.deeds)
        for worth in worths:
            if worth.percent:
                _scale(draft, hero, worth)


def _cause(worths: list[Worth]) -> str:
    labels = [worth.label for worth in worths if worth.label]
    return f" for {listed(labels)}" if labels else ""


def _deeds(worths: list[Worth]) -> tuple[str, ...]:
    return tuple(worth.deed for worth in worths if worth.deed)


def _gain(draft: Draft, hero: Character, gains: list[Worth], ways: int) -> None:
    percent = draft.rules.number(settings.AWARD_PERCENT)
    shared, personal = (
        sum(w.amount for w in gains if w.shared == each) * percent // 100 for each in (True, False)
    )
    share, dropped = divmod(shared, ways)
    workings = [" + ".join(str(worth.amount) for worth in gains)] * (len(gains) > 1)
    workings += [f"at {percent}%"] * (percent != 100)
    if ways > 1 and shared:
        workings.append(f"{shared:,} shared by {ways}" + f", remainder {dropped} dropped" * bool(dropped))
    purse.earn(
        draft, hero, share + personal, _cause(gains), deeds=_deeds(gains), detail="; ".join(workings) or None
    )


def _lose(draft: Draft, hero: Character, losses: list[Worth], typed: tuple[str, ...]) -> None:
    amount, ordinary = -sum(worth.amount for worth in losses), None
    if _pools_with_ordinary_heroes(draft, hero):
        ordinary = -sum(min(0, worth_of(draft, hero, word, as_ordinary=True).amount) for word in typed)
    purse.lose(draft, hero, amount, _cause(losses), deeds=_deeds(losses), for_the_pool=ordinary)


def _scale(draft: Draft, hero: Character, worth: Worth) -> None:
    purse.scale(draft, hero, worth.percent, _cause([worth]), deeds=_deeds([worth]))
    if worth.is_a_death and (pool := purse.pool_of(draft, hero)):
        percent = -100 if _pools_with_ordinary_heroes(draft, hero) else worth.percent
        purse.scale(draft, pool, percent, f" through {hero.name}", deeds=_deeds([worth]))


def _pools_with_ordinary_heroes(draft: Draft, hero: Character) -> bool:
    """Whether a hero with a Karma code shares a pool that takes the ordinary penalties."""
    pool = purse.pool_of(draft, hero) if has_a_code(draft, hero) else None
    return pool is not None and not all(
        has_a_code(draft, draft.subject(member)) for member in pool.all(MEMBER)
    )
