"""Reading an Icons sheet, and filling in a ready-made one."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ledger.aggregates import character as sheet
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games import game_of
from ledger.games.icons.effects import names_in
from ledger.games.shared.ready import kept
from ledger.games.shared.vitality import move_maximum
from ledger.games.shared.vocabulary import check_sign
from ledger.names import UnknownName, match, same, starting
from ledger.requests.import_ import ReadyMade
from rules.icons import scores
from rules.icons.combat import ARMOR
from rules.icons.powers import POWERS
from rules.icons.scores import ABILITIES
from rules.icons.specialties import SPECIALTIES


class Trait(NamedTuple):
    """An ability or a power, with its level as it stands."""

    label: str
    level: int
    is_power: bool


def level(typed: str, lowest: int = 0) -> int:
    if typed.strip() not in map(str, range(lowest, scores.HIGHEST_LEVEL + 1)):
        raise Refusal(
            "not-a-level",
            "'{typed}' is not a level. In Icons, levels run from 1 to {most}.",
            typed=typed,
            most=scores.HIGHEST_LEVEL,
        )
    return int(typed)


def abilities_in(draft: Draft, typed: str) -> tuple[int, ...]:
    return tuple(level(word, lowest=1) for word in re.split(r"[\s,;/]+", typed.strip()))


def trait_named(hero: Character, typed: str) -> Trait:
    """The level is not relied on: a roll keeps the one that it used."""
    name = match(typed, [*ABILITIES, *hero.peek_all(sheet.POWER)], f"ability or power of {hero.name}")
    if name in ABILITIES:
        return Trait(name.title(), hero.peek_ability(name), is_power=False)
    hero.has(sheet.POWER[name])
    return Trait(name, hero.peek(sheet.POWER[name]), is_power=True)


def plain_name(name: str) -> str:
    """A power or specialty without its description: `Force Field` for `Force Field (belt)`."""
    return re.split(r"\s*[(:,]", name)[0] or name


def power_specialty(power: str) -> str:
    return f"Power ({plain_name(power)})"


def spelled(name: str) -> str:
    return same(name, [row.power for row in POWERS.rows()] + [row.power for row in ARMOR.rows()]) or name


def book_power(draft: Draft, typed: str) -> str:
    return match(typed, names_in(draft.rules.table), "power in Icons", code="unknown-icons-power")


def listed_power(draft: Draft, typed: str) -> str:
    """A new power in the table's spelling. Any other takes the Game Master's word."""
    plain, names = plain_name(typed), list(dict.fromkeys(row.power for row in draft.rules.table(POWERS)))
    try:
        power = match(plain, names, "power in Icons", code="unknown-icons-power")
    except UnknownName:
        if not draft.judges_word:
            raise
        draft.warn("own-power", name=plain)
        return spelled(typed)
    return power + typed.removeprefix(plain)


def listed_specialty(draft: Draft, typed: str) -> str:
    """A specialty in the table's spelling if it is there, and otherwise as it was typed."""
    plain, names = plain_name(typed), [row.specialty for row in draft.rules.table(SPECIALTIES)]
    return match(plain, names, "specialty") + typed.removeprefix(plain) if starting(plain, names) else typed


def power_slots(draft: Draft, powers: Iterable[str]) -> int:
    """How many powers these count as."""
    doubles = [row.power for row in draft.rules.table(POWERS) if row.slots == 2]
    return sum(2 if same(plain_name(power), doubles) else 1 for power in powers)


def determination_by_formula(draft: Draft, hero: Character, more_slots: int = 0) -> int:
    abilities = [hero.get(sheet.ABILITY[ability]) for ability in ABILITIES]
    return scores.starting_determination(abilities, power_slots(draft, hero.all(sheet.POWER)) + more_slots)


def figure_stamina(hero: Character) -> int:
    """Once it is set, it follows the abilities."""
    if not hero.has(sheet.MAX_STAMINA):
        full = scores.stamina(*(hero.get(sheet.ABILITY[ability]) for ability in scores.VITAL_ABILITIES))
        hero.set(sheet.MAX_STAMINA, full)
        hero.set(sheet.STAMINA, full)
    return hero.peek(sheet.MAX_STAMINA)


def change_ability(hero: Character, ability: str, levels: int) -> None:
    """Stamina follows Strength and Willpower."""
    hero.add(sheet.ABILITY[ability], levels)
    if ability in scores.VITAL_ABILITIES and hero.has(sheet.MAX_STAMINA):
        move_maximum(hero, levels)


def fill_sheet(draft: Draft, hero: Character, ready: ReadyMade) -> None:
    for given, what in (
        (ready.resources, "Resources"),
        (ready.popularity, "Popularity"),
        (ready.code, "Karma codes"),
    ):
        if given is not None:
            raise game_of(hero).lacks(what)
    if ready.identity:
        hero.set(sheet.IDENTITY, ready.identity)
    levels = dict(zip(ABILITIES, ready.abilities, strict=True))
    stamina = kept(
        draft, hero, sheet.STAMINA, ready.health, scores.stamina(levels["strength"], levels["willpower"])
    )
    if stamina < 1 or (ready.current_health or 0) < 0:
        raise Refusal("too-little-stamina", "Full Stamina is at least 1, and Stamina never falls below 0.")
    hero.set(sheet.MAX_STAMINA, stamina)
    hero.set(sheet.STAMINA, stamina if ready.current_health is None else ready.current_health)
    formula = scores.starting_determination(ready.abilities, power_slots(draft, hero.peek_all(sheet.POWER)))
    determination = kept(draft, hero, sheet.DETERMINATION, ready.karma, formula)
    check_sign(draft, hero, sheet.DETERMINATION, determination)
    hero.set(sheet.STARTING_DETERMINATION, determination)
    current = ready.current_determination
    hero.set(sheet.DETERMINATION, determination if current is None else current)


def leaders_bonus(draft: Draft, hero: Character) -> int:
    return hero.get(sheet.SPECIALTY[same("Leadership", hero.peek_all(sheet.SPECIALTY)) or "Leadership"])


def rating(draft: Draft, typed: str) -> int:
    return level(typed)
