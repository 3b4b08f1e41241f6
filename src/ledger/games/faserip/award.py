"""`award`: paying out gains, then losses, then percentages."""

from typing import Any

from ledger.aggregates.events.karma import KarmaAwarded
from ledger.aggregates.pool import MEMBER
from ledger.engine import Character, Draft
from ledger.games.faserip import purse
from ledger.games.faserip.deeds import Worth, has_a_code, worth_of
from ledger.requests.award import Award
from rules.marvel import settings


def award(draft: Draft, heroes: list[Character], request: Award) -> None:
    ways = len(heroes) if request.split else 1
    for hero in heroes:
        worths = [worth_of(draft, hero, typed) for typed in request.deeds]
        for worth, typed in zip(worths, request.deeds[1:], strict=False):
            if worth.deed and typed.isdigit():
                draft.warn("amount-after-a-deed", amount=typed, deed=worth.deed.deed)
        if gains := [worth for worth in worths if worth.amount >= 0 and not worth.percent]:
            _gain(draft, hero, gains, ways)
        if losses := [worth for worth in worths if worth.amount < 0]:
            if ways > 1:
                draft.warn("losses-not-shared")
            _lose(draft, hero, losses, request.deeds)
        for worth in worths:
            if worth.percent:
                _scale(draft, hero, worth)


def _awarded(worths: list[Worth], **facts: Any) -> KarmaAwarded:
    labels = {worth.deed.deed: worth.label for worth in worths if worth.deed and worth.label}
    return KarmaAwarded(deeds=tuple(worth.deed for worth in worths if worth.deed), labels=labels, **facts)


def _gain(draft: Draft, hero: Character, gains: list[Worth], ways: int) -> None:
    rate = draft.rules.number(settings.AWARD_PERCENT)
    shared, personal = (
        sum(gain.amount for gain in gains if gain.shared == each) * rate // 100 for each in (True, False)
    )
    parts = [gain.amount for gain in gains] if len(gains) > 1 else []
    sharing = {"shared": shared, "ways": ways} if ways > 1 else {}
    purse.award(
        draft, hero, _awarded(gains, amount=shared // ways + personal, parts=parts, rate=rate, **sharing)
    )


def _lose(draft: Draft, hero: Character, losses: list[Worth], typed: tuple[str, ...]) -> None:
    amount, ordinary = sum(loss.amount for loss in losses), None
    if _pools_with_ordinary_heroes(draft, hero):
        ordinary = -sum(min(0, worth_of(draft, hero, word, as_ordinary=True).amount) for word in typed)
    purse.award(draft, hero, _awarded(losses, amount=amount), for_the_pool=ordinary)


def _scale(draft: Draft, hero: Character, worth: Worth) -> None:
    purse.award(draft, hero, _awarded([worth], percent=worth.percent))
    # Only a death has a percentage in the tables, and a pool suffers for it too.
    if worth.deed and (pool := purse.pool_of(draft, hero)):
        percent = -100 if _pools_with_ordinary_heroes(draft, hero) else worth.percent
        purse.award(draft, pool, KarmaAwarded(percent=percent, deeds=(worth.deed,), member=hero.stream))


def _pools_with_ordinary_heroes(draft: Draft, hero: Character) -> bool:
    """Whether a hero with a Karma code shares a pool that takes the ordinary penalties."""
    pool = purse.pool_of(draft, hero) if has_a_code(draft, hero) else None
    return pool is not None and not all(
        has_a_code(draft, draft.subject(member)) for member in pool.all(MEMBER)
    )
