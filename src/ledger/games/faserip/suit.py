"""A battlesuit: four shifts of rank, which count only while it is worn."""

import re
from collections.abc import Callable, Iterable
from typing import get_args

from ledger.aggregates.character import ABILITY, MAX_HEALTH, SUIT, WORN
from ledger.aggregates.events.sheets import SuitAction, SuitChanged
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.faserip.sheet import shift_by_suit
from ledger.games.shared.vitality import move_maximum
from ledger.names import match
from ledger.requests.suit import Suit
from rules.faserip.scores import PHYSICAL
from rules.marvel.generation.random_ranks import ABILITY_MODIFIER
from rules.tables import rolled


def suit(draft: Draft, hero: Character, request: Suit) -> None:
    action = match(request.action, get_args(SuitAction), "thing to do with a suit")
    if request.shifts and action != "fit":
        raise Refusal("shifts-without-fit", "Only a new suit takes shifts.")
    if action == "fit":
        return draft.record(hero, fit(draft, hero, _shifts(draft, hero, request.shifts)))
    if not hero.has(SUIT[PHYSICAL[0]]):
        raise Refusal("no-suit", "{name} has no battlesuit.", name=hero.name)
    is_worn = hero.has(WORN[PHYSICAL[0]])
    if action == ("on" if is_worn else "off"):
        raise Refusal(
            "suit-unchanged", "{name}'s battlesuit is {action} already.", name=hero.name, action=action
        )
    if action == "on":
        return draft.record(hero, _put_on(draft, hero, action))
    if is_worn:
        gain = sum(hero.get(WORN[ability]) for ability in PHYSICAL)
        hero.clear(*(WORN[ability] for ability in PHYSICAL))
        move_maximum(hero, -gain)
    for ability in PHYSICAL if action == "scrap" else ():
        hero.clear(SUIT[ability])
    return draft.record(hero, SuitChanged(action=action))


def roll_shifts(draft: Draft, roll: Callable[[str], int]) -> list[int]:
    """`roll` gives a d100 for an ability."""
    rows = draft.rules.table(ABILITY_MODIFIER)
    return [rolled(rows, roll(ability.title())).rank_shift for ability in PHYSICAL]


def fit(draft: Draft, hero: Character, shifts: Iterable[int]) -> SuitChanged:
    if hero.has(SUIT[PHYSICAL[0]]):
        raise Refusal("suit-already", "{name} has a battlesuit already.", name=hero.name)
    for ability, shift in zip(PHYSICAL, shifts, strict=True):
        hero.set(SUIT[ability], shift)
    return _put_on(draft, hero, "fit")


def _put_on(draft: Draft, hero: Character, action: SuitAction) -> SuitChanged:
    move_maximum(hero, sum(shift_by_suit(draft, hero, ability) for ability in PHYSICAL))
    worn = {it: (hero.peek(SUIT[it]), hero.peek(ABILITY[it]) + hero.peek(WORN[it])) for it in PHYSICAL}
    return SuitChanged(action=action, worn=worn, health=hero.peek(MAX_HEALTH))


def _shifts(draft: Draft, hero: Character, typed: str | None) -> Iterable[int]:
    if typed is None:
        return roll_shifts(draft, lambda ability: draft.dice.roll(100, "suit", hero.stream, ability))
    if not re.fullmatch(r"([+-]?[0-9][,\s]+){3}[+-]?[0-9]", typed):
        raise Refusal(
            "not-four-shifts",
            "Give a shift each for Fighting, Agility, Strength and Endurance, like 0,1,3,2.",
        )
    return map(int, re.split(r"[,\s]+", typed))
