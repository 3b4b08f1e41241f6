"""Phase 2: the six abilities, starting over, and the swap."""

import re

from ledger.aggregates.character import ABILITY, ICONS_ABILITIES
from ledger.engine import Character
from ledger.errors import Refusal
from ledger.games.icons.generation import boosts, origin, throws
from ledger.games.shared.creation.sitting import Sitting
from ledger.names import match
from rules.icons.levels import BOOST, LEAST_TOTAL


def roll_abilities(sitting: Sitting) -> None:
    hero = sitting.hero
    for _ in throws.tries("hero worth keeping"):
        if origin.awaits_origin(sitting):
            origin.settle_origin(sitting)
        if not hero.has(ABILITY[ICONS_ABILITIES[0]]):
            _roll(sitting)
        total = sum(_levels(hero).values()) + BOOST * boosts.bound_for_abilities(sitting)
        prompt = f"The abilities total {total}, which is under {LEAST_TOTAL}. Start over?"
        if total >= LEAST_TOTAL or not sitting.confirm("restart", prompt):
            return
        for ability in ICONS_ABILITIES:
            hero.clear(ABILITY[ability])
        origin.discard_origin(sitting)
        sitting.record(f"{hero.name} is discarded, and begun again.", f"abilities total {total}")


def _roll(sitting: Sitting) -> None:
    thrown = {ability: throws.level(sitting, ability.title()) for ability in ICONS_ABILITIES}
    for ability, (_, level) in thrown.items():
        sitting.hero.set(ABILITY[ability], level)
    totals = ", ".join(str(total) for total, _ in thrown.values())
    levels = _in_words(_levels(sitting.hero))
    sitting.record(f"{sitting.hero.name}'s abilities are rolled.", f"2d6: {totals}; {levels}")


def swap(sitting: Sitting) -> None:
    hero, levels = sitting.hero, _levels(sitting.hero)
    prompt = f"{_in_words(levels)}. Name two to swap, like strength,awareness."
    text = f"{hero.name} keeps the abilities as they fell."
    if typed := sitting.offer("swap", prompt, free_text=True, otherwise="keep them"):
        first, second = _two_abilities(typed)
        levels[first], levels[second] = levels[second], levels[first]
        for ability in (first, second):
            hero.set(ABILITY[ability], levels[ability])
        text = f"{hero.name} swaps {first.title()} and {second.title()}."
    sitting.record(text)


def _two_abilities(typed: str) -> list[str]:
    words = [word for word in re.findall(r"\w+", typed) if word.casefold() not in ("and", "with")]
    abilities = [match(word, ICONS_ABILITIES, "ability") for word in words]
    if len(abilities) != 2 or abilities[0] == abilities[1]:
        raise Refusal(f"A swap names two different abilities, like swap=strength,awareness, not '{typed}'.")
    return abilities


def _levels(hero: Character) -> dict[str, int]:
    return {ability: hero.get(ABILITY[ability]) for ability in ICONS_ABILITIES}


def _in_words(levels: dict[str, int]) -> str:
    return ", ".join(f"{ability.title()} {level}" for ability, level in levels.items())
