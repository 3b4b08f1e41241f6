"""An origin's +2. It comes after the swap, and may wait until the powers and specialties are known."""

from ledger.aggregates.character import ABILITY, ICONS_ABILITIES, POWER
from ledger.aggregates.generation import MEMO
from ledger.games.icons.generation.origin import BOOSTS
from ledger.games.icons.sheet import change_ability
from ledger.games.shared.creation.sitting import Sitting
from ledger.names import starting
from rules.icons.levels import BOOST, boosted
from rules.icons.origins import abilities_in_reach, reaches_powers
from rules.icons.powers import POWERS
from rules.icons.scores import HIGHEST_LEVEL

_KEY = "boost"
_PROMPT = f"Which trait does the origin raise by {BOOST}?"


def pending(sitting: Sitting) -> list[str]:
    return sitting.hero.get(BOOSTS).split()


def are_all_chosen(sitting: Sitting) -> bool:
    return len(sitting.waiting(_KEY)) >= len(pending(sitting))


def bound_for_abilities(sitting: Sitting) -> int:
    """How many of the boosts must go to an ability, or have been promised to one."""
    reaches = pending(sitting)
    promised = sum(bool(starting(typed, ICONS_ABILITIES)) for typed in sitting.waiting(_KEY))
    promised += reaches.count("strength")
    must = sum(not reaches_powers(reach) for reach in reaches)
    return max(must, min(promised, sum(bool(abilities_in_reach(reach)) for reach in reaches)))


def give_up(sitting: Sitting, reach: str) -> None:
    left = pending(sitting)
    left.remove(reach)
    sitting.hero.set(BOOSTS, " ".join(left))


def take_those_given(sitting: Sitting) -> None:
    """Place each boost that has only one place to go, or that the player has already given to an ability."""
    powers = [row.power for row in sitting.draft.rules.table(POWERS)]
    for reach in pending(sitting):
        options = _options(sitting, reach)
        if len(options) == 1 and not reaches_powers(reach):
            _place(sitting, reach, options[0])
        elif any(starting(typed, options) for typed in sitting.waiting(_KEY)):
            elsewhere = [*ICONS_ABILITIES, *powers]
            _place(sitting, reach, sitting.choose(_KEY, _PROMPT, options, elsewhere=elsewhere))


def take_the_rest(sitting: Sitting) -> None:
    while reaches := pending(sitting):
        if options := _options(sitting, reaches[0]):
            elsewhere = [trait for reach in reaches[1:] for trait in _options(sitting, reach)]
            _place(sitting, reaches[0], sitting.choose(_KEY, _PROMPT, options, elsewhere=elsewhere))
        else:
            give_up(sitting, reaches[0])
            sitting.record(f"{sitting.hero.name} has nothing that the origin can raise.")


def _options(sitting: Sitting, reach: str) -> list[str]:
    """One origin never raises the same trait twice."""
    hero = sitting.hero
    levels = {ability: hero.get(ABILITY[ability]) for ability in abilities_in_reach(reach)}
    if reaches_powers(reach):
        levels |= hero.all(POWER)
    return [
        trait
        for trait, level in levels.items()
        if level < HIGHEST_LEVEL and not hero.has(MEMO[f"{reach} boost to {trait}"])
    ]


def _place(sitting: Sitting, reach: str, trait: str) -> None:
    hero, is_ability = sitting.hero, trait in ICONS_ABILITIES
    level = hero.get(ABILITY[trait] if is_ability else POWER[trait])
    if is_ability:
        change_ability(hero, trait, boosted(level) - level)
    else:
        hero.set(POWER[trait], boosted(level))
    hero.set(MEMO[f"{reach} boost to {trait}"], "yes")
    give_up(sitting, reach)
    label = trait.title() if is_ability else trait
    sitting.record(f"{hero.name}'s origin raises {label}.", f"{level} → {boosted(level)}")
