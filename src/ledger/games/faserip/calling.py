"""Calling for a check: it is rolled at once, or left pending if the table's dice have run out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from ledger.aggregates.character import PendingCheck
from ledger.aggregates.dice import Shift
from ledger.aggregates.events.rolls import CheckRolled
from ledger.engine import Character, Draft
from ledger.games.faserip import feats
from ledger.games.faserip.effects import selectors
from ledger.games.faserip.shifts import check_shifts, talent_shifts
from ledger.games.shared import conditions
from rules.faserip.ranks import Rank
from rules.marvel.battle import BATTLE_EFFECTS, effect


class Effort(NamedTuple):
    """What a player adds to a check that waited for them."""

    shifts: Sequence[Shift] = ()
    stake: feats.Stake | None = None


Resolver: TypeAlias = Callable[[Draft, Character, PendingCheck, Effort], None]
"""Rolls a check and applies its result. It must roll before it changes anything."""


def call_for(draft: Draft, hero: Character, check: PendingCheck, resolve: Resolver) -> None:
    with conditions.pending_without_dice(draft, hero, check):
        resolve(draft, hero, check, Effort())


def forced(
    draft: Draft,
    hero: Character,
    slot: str,
    ability: str,
    effort: Effort,
    intensity: Rank | None = None,
    purposes: Sequence[str] = ("mental",),
) -> feats.Feat:
    """A FEAT that someone has no choice about."""
    shifts = [*effort.shifts, *check_shifts(hero)]
    if ability == "psyche" and "mental" in purposes:
        shifts += talent_shifts(draft, hero, (), ["mental-defense"])
    number, wanted = hero.peek_ability(ability), selectors(ability, *purposes)
    return feats.Feat(slot, number, shifts, intensity=intensity, stake=effort.stake, selectors=wanted)


def passes(
    draft: Draft, hero: Character, slot: str, ability: str, effort: Effort, intensity: Rank | None = None
) -> bool:
    return feats.attempt(draft, hero, forced(draft, hero, slot, ability, effort, intensity)).success


def read_check(
    draft: Draft, hero: Character, kind: str, ability: str, effort: Effort, *, lethal: bool = False
) -> str:
    """Roll on one of the Battle Effects table's check columns, and give the result."""
    rolled = feats.throw(draft, hero, forced(draft, hero, f"{kind}-check", ability, effort))
    result = effect(draft.rules.table(BATTLE_EFFECTS), f"{kind}-check", rolled.color)
    if result == "edged-or-shooting":
        result = "endurance-loss" if lethal else "no-effect"
    roll = rolled.as_roll(result, success=result == "no-effect")
    feats.record(draft, hero, rolled, CheckRolled(roll=roll, ability=ability))
    return result
