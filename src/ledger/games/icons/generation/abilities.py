"""Phases 1 and 2: the origin, the six abilities, starting over, the swap, and the origin's boosts.

A boost comes after the swap, and may wait until the powers and specialties are known.
"""

import re

from ledger.aggregates.character import ABILITY, DETAIL, ORIGIN, POWER
from ledger.aggregates.events import generation as events
from ledger.aggregates.generation import MARKED, MEMO
from ledger.engine import Character
from ledger.errors import Refusal
from ledger.games.icons.sheet import change_ability
from ledger.games.shared.creation.creator import Creator, rerolls
from ledger.games.shared.vitality import start_ability
from ledger.names import listed, match, starting
from rules.icons import origins
from rules.icons.levels import BOOST, LEAST_TOTAL, LEVELS, boosted
from rules.icons.origins import NO_ORIGIN, ORIGINS, REACHING_POWERS, Origin
from rules.icons.powers import POWERS
from rules.icons.scores import ABILITIES, HIGHEST_LEVEL

_BOOSTS = MEMO["boosts"]
_IN_EFFECT = MEMO["origins"]
_ROLLED = MEMO["origin rolled"]
_BOTH = DETAIL["origins"]
_WHICH = f"Which trait does the origin raise by {BOOST}?"


def origins_of(creator: Creator) -> list[Origin]:
    """Those whose modifiers apply: none, one, or the two that replace Unearthly's."""
    names = creator.hero.get(_IN_EFFECT).split()
    return [row for row in creator.rules.table(ORIGINS) if row.origin in names]


def settle_origin(creator: Creator) -> None:
    hero, rows = creator.hero, {row.origin: row for row in creator.rules.table(ORIGINS)}
    prompt = "Choose an origin, with the Game Master's leave."
    chosen = hero.get(ORIGIN) or creator.offer("origin", prompt, [*rows, NO_ORIGIN], "roll it")
    name = chosen or creator.roll_on(ORIGINS, "origin", "origin").origin
    in_effect = [rows[name]] if name in rows else []
    prompt = f"{hero.name} is {name.title()}. Roll two other origins, and take their effects instead?"
    if in_effect and in_effect[0].may_double and creator.confirm("double", prompt):
        in_effect = _two_origins(creator)
    names = tuple(origin.origin for origin in in_effect)
    hero.set(ORIGIN, name)
    hero.set(_IN_EFFECT, " ".join(names))
    hero.set(_BOOSTS, " ".join(origins.boosts_of(in_effect)))
    if not chosen:
        hero.set(_ROLLED, MARKED)
    if doubled := names if len(names) > 1 else ():
        hero.set(_BOTH, listed(map(str.title, doubled)))
    creator.record(events.OriginSettled(origin=name, doubled=doubled))


def _two_origins(creator: Creator) -> list[Origin]:
    rows = (creator.roll_on(ORIGINS, "origin", "origin:double") for _ in rerolls("origin"))
    plain = (row for row in rows if not row.may_double)
    first = next(plain)
    return [first, next(row for row in plain if row != first)]


def roll_abilities(creator: Creator) -> None:
    hero = creator.hero
    while True:
        if not hero.has(_IN_EFFECT):
            settle_origin(creator)
        if not hero.has(ABILITY[ABILITIES[0]]):
            rows = {each: creator.roll_on(LEVELS, "level", "abilities", each.title()) for each in ABILITIES}
            for ability, row in rows.items():
                start_ability(creator.draft, hero, ability, row.level)
            creator.record(events.AbilitiesRolled())
        promised = sum(bool(starting(typed, ABILITIES)) for typed in creator.choices.under("boost"))
        boosts = origins.boosts_for_abilities(boosts_left(hero), promised)
        total = sum(_levels(hero).values()) + BOOST * boosts
        prompt = f"The abilities total {total}, which is under {LEAST_TOTAL}. Start over?"
        if total >= LEAST_TOTAL or not creator.confirm("restart", prompt):
            return
        # An origin that was chosen is kept for the next attempt.
        origin = [ORIGIN] if hero.has(_ROLLED) else []
        for ability in ABILITIES:
            hero.clear(ABILITY[ability])
        hero.clear(*origin, _IN_EFFECT, _ROLLED, _BOTH, _BOOSTS)
        creator.record(events.CharacterDiscarded(total=total))


def _levels(hero: Character) -> dict[str, int]:
    return {ability: hero.get(ABILITY[ability]) for ability in ABILITIES}


def swap(creator: Creator) -> None:
    levels = _levels(creator.hero)
    now = ", ".join(f"{ability.title()} {level}" for ability, level in levels.items())
    prompt = f"{now}. Name two to swap, like strength,awareness."
    typed = creator.offer("swap", prompt, otherwise="keep them", free_text=True)
    words = [word for word in re.findall(r"\w+", typed or "") if word.casefold() not in ("and", "with")]
    pair = tuple(match(word, ABILITIES, "ability") for word in words)
    if typed and not len(pair) == len(set(pair)) == 2:
        raise Refusal("not-a-swap", "A swap names two different abilities, not '{typed}'.", typed=typed)
    for ability, other in zip(pair, reversed(pair), strict=True):
        creator.hero.set(ABILITY[ability], levels[other])
    creator.record(events.AbilitiesSwapped(pair=pair))


def boosts_left(hero: Character) -> list[str]:
    """The reach of each that is still to be placed."""
    return hero.get(_BOOSTS).split()


def use_boost(hero: Character, reach: str) -> None:
    (left := boosts_left(hero)).remove(reach)
    hero.set(_BOOSTS, " ".join(left))


def place_known_boosts(creator: Creator) -> None:
    """Those that have only one place to go, or that the player has already given to an ability."""
    elsewhere = [*ABILITIES, *(row.power for row in creator.rules.table(POWERS))]
    for reach in boosts_left(creator.hero):
        options = _within(creator.hero, reach)
        if len(options) == 1 and reach not in REACHING_POWERS:
            _boost(creator, reach, options[0])
        elif any(starting(typed, options) for typed in creator.choices.under("boost")):
            _boost(creator, reach, creator.choose("boost", _WHICH, options, elsewhere=elsewhere))


def place_other_boosts(creator: Creator) -> None:
    hero = creator.hero
    while reaches := boosts_left(hero):
        if options := _within(hero, reaches[0]):
            elsewhere = [trait for reach in reaches[1:] for trait in _within(hero, reach)]
            _boost(creator, reaches[0], creator.choose("boost", _WHICH, options, elsewhere=elsewhere))
        else:
            use_boost(hero, reaches[0])
            creator.record(events.LeftUnspent(kind="boost"))


def _within(hero: Character, reach: str) -> list[str]:
    """One origin never raises the same trait twice."""
    levels = {ability: hero.get(ABILITY[ability]) for ability in origins.ABILITIES_IN_REACH[reach]}
    levels |= hero.all(POWER) if reach in REACHING_POWERS else {}
    low = [trait for trait, level in levels.items() if level < HIGHEST_LEVEL]
    return [trait for trait in low if not hero.has(MEMO[f"{reach} boost to {trait}"])]


def _boost(creator: Creator, reach: str, trait: str) -> None:
    hero, is_ability = creator.hero, trait in ABILITIES
    level = hero.get(ABILITY[trait] if is_ability else POWER[trait])
    if is_ability:
        change_ability(hero, trait, boosted(level) - level)
    else:
        hero.set(POWER[trait], boosted(level))
    hero.set(MEMO[f"{reach} boost to {trait}"], MARKED)
    use_boost(hero, reach)
    creator.record(events.ScoreRaised(cause="origin", trait=trait, before=level, after=boosted(level)))
