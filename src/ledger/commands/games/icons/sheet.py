"""Reading and filling in an Icons sheet."""

import re

from ledger.aggregates import character as sheet
from ledger.commands.draft import Draft
from ledger.commands.ready import ReadyMade, kept
from ledger.commands.subject import Character
from ledger.errors import Refusal
from ledger.names import same
from rules.icons import scores
from rules.icons.powers import POWERS


def level(typed: str, lowest: int = 0) -> int:
    if typed.strip() not in map(str, range(lowest, scores.HIGHEST_LEVEL + 1)):
        raise Refusal(f"'{typed}' is not a level. In Icons, levels run from 1 to {scores.HIGHEST_LEVEL}.")
    return int(typed)


def abilities_in(typed: str) -> tuple[int, ...]:
    return tuple(level(word, lowest=1) for word in re.split(r"[\s,;/]+", typed.strip()))


def spelled(name: str) -> str:
    return same(name, [row.power for row in POWERS.rows()]) or name


def power_slots(draft: Draft, powers: list[str]) -> int:
    """How many powers these count as for Determination."""
    slots = {row.power: row.slots for row in draft.rules.table(POWERS)}
    return sum(slots.get(power, 1) for power in powers)


def fill_sheet(draft: Draft, hero: Character, ready: ReadyMade) -> None:
    for given, what in (
        (ready.resources, "Resources"),
        (ready.popularity, "Popularity"),
        (ready.code, "Karma codes"),
    ):
        if given is not None:
            raise Refusal(f"Icons has no {what}.")
    levels = dict(zip(sheet.ICONS_ABILITIES, ready.abilities, strict=True))
    stamina = kept(
        draft, hero, "Stamina", ready.health, scores.stamina(levels["strength"], levels["willpower"])
    )
    hero.set(sheet.MAX_STAMINA, stamina)
    hero.set(sheet.STAMINA, stamina if ready.current_health is None else ready.current_health)
    formula = scores.starting_determination(
        ready.abilities, power_slots(draft, list(hero.peek_all(sheet.POWER)))
    )
    determination = kept(draft, hero, "Determination", ready.karma, formula)
    if determination < 0:
        raise Refusal("Determination can't be less than 0.")
    hero.set(sheet.STARTING_DETERMINATION, determination)
    hero.set(sheet.DETERMINATION, determination)
