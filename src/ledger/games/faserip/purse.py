"""Karma going in and out of a hero's hands, and their pool's."""

from ledger.aggregates.character import EARNED, KARMA, POOL
from ledger.aggregates.events.karma import KarmaAwarded, KarmaSpent
from ledger.aggregates.pool import LOCKED
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from rules.marvel import settings


def pool_of(draft: Draft, hero: Character) -> Character | None:
    return draft.subject(stream) if (stream := hero.get(POOL)) else None


def shares(
    draft: Draft, hero: Character, price: int, *, from_pool: bool = False, for_a_roll: bool = False
) -> list[tuple[Character, int]] | None:
    """Who would pay how much of a price, or None if it is out of reach."""
    if not price or (not from_pool and hero.at_least(KARMA, price)):
        return [(hero, price)]
    pool = pool_of(draft, hero)
    if pool and not for_a_roll and pool.get(LOCKED) and draft.rules.word(settings.LOCKED_POOLS) == "rolls":
        pool = None
    if pool is None:
        if from_pool:
            raise Refusal(f"{hero.name} has no pool that can pay for that.")
        return None
    first, second = (pool, hero) if from_pool else (hero, pool)
    if first.at_least(KARMA, price):
        return [(first, price)]
    held = max(0, first.get(KARMA))
    return [(first, held), (second, price - held)] if second.at_least(KARMA, price - held) else None


def cannot_afford(draft: Draft, hero: Character, price: int, what: str) -> Refusal:
    pool = draft.subject(hero.peek(POOL)) if hero.peek(POOL) else None
    behind = f", and the pool has {pool.peek(KARMA):,}" if pool else ""
    return Refusal(f"It takes {price:,} Karma for {what}. {hero.name} has {hero.peek(KARMA):,}{behind}.")


def pay(
    draft: Draft, hero: Character, price: int, what: str, *, from_pool: bool = False, for_a_roll: bool = False
) -> None:
    payers = shares(draft, hero, price, from_pool=from_pool, for_a_roll=for_a_roll)
    if payers is None:
        raise cannot_afford(draft, hero, price, what)
    for payer, amount in payers:
        if amount:
            payer.add(KARMA, -amount)
            whose = "" if payer is hero else f" of {payer.name}'s"
            text = f"{hero.name} spends {amount:,}{whose} Karma{f' on {what}' if what else ''}."
            draft.record(payer, KarmaSpent(text=text, amount=amount))


def earn(
    draft: Draft,
    hero: Character,
    amount: int,
    cause: str,
    *,
    deeds: tuple[str, ...] = (),
    detail: str | None = None,
) -> None:
    """`cause` follows the amount: ` for a rescue`, or nothing."""
    hero.add(KARMA, amount)
    hero.add(EARNED, amount)
    text = f"{hero.name} earns {amount:,} Karma{cause}."
    draft.record(hero, KarmaAwarded(text=text, detail=detail, amount=amount, deeds=deeds))


def lose(
    draft: Draft,
    hero: Character,
    amount: int,
    cause: str,
    *,
    deeds: tuple[str, ...] = (),
    for_the_pool: int | None = None,
) -> None:
    """The hero's own Karma pays first, and their pool the rest: of `for_the_pool`, if that is given."""
    pool, owed = pool_of(draft, hero), amount if for_the_pool is None else for_the_pool
    rest = owed - max(0, hero.get(KARMA)) if pool and not hero.at_least(KARMA, owed) else 0
    if draft.rules.word(settings.KARMA_FLOOR) == "0":
        hero.add(KARMA, -amount, floor=0)
    else:
        hero.add(KARMA, -max(0, amount - (min(rest, pool.get(KARMA)) if pool and rest else 0)))
    draft.record(
        hero, KarmaAwarded(text=f"{hero.name} loses {amount:,} Karma{cause}.", amount=-amount, deeds=deeds)
    )
    if pool and rest:
        pool.add(KARMA, -rest, floor=0)
        draft.record(
            pool, KarmaAwarded(text=f"{pool.name} bears the rest of {hero.name}'s loss.", amount=-rest)
        )


def scale(draft: Draft, holder: Character, percent: int, cause: str, *, deeds: tuple[str, ...] = ()) -> None:
    """Change a hero's or a pool's Karma by a percentage of itself."""
    holder.scale(KARMA, percent, tally=EARNED if percent > 0 else None)
    change = "loses all" if percent == -100 else f"{'loses' if percent < 0 else 'earns'} {abs(percent)}% of"
    text = f"{holder.name} {change} their Karma{cause}."
    draft.record(holder, KarmaAwarded(text=text, percent=percent, deeds=deeds))
