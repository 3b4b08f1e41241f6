"""What each power on a sheet does. One that is in neither table of effects is only recorded."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ledger.aggregates.character import ACTS_AS, POWER, SWITCH, Switch
from ledger.aggregates.fields import Values
from rules.icons.combat import ARMOR, ATTACK_POWERS, FORCE_FIELD, ArmorRow
from rules.icons.powers import POWERS
from rules.power_names import PowerNames
from rules.tables import Table

Tables = Callable[[Table[Any]], tuple[Any, ...]]
"""Gives a table's rows as they are in force."""


class Power(NamedTuple):
    name: str
    level: int
    known_as: str | None
    attack: str | None
    armor: ArmorRow | None
    is_on: bool

    @property
    def is_switched(self) -> bool:
        return self.known_as == FORCE_FIELD


def names_in(tables: Tables) -> dict[str, None]:
    return dict.fromkeys(row.power for table in (POWERS, ARMOR, ATTACK_POWERS) for row in tables(table))


def powers_in(values: Values, tables: Tables) -> dict[str, Power]:
    if not (levels := POWER.of(values)):
        return {}
    names, powers = PowerNames(names_in(tables)), {}
    for name, level in levels.items():
        meaning = names.meaning_of(ACTS_AS[name].of(values) or name)
        attack, armor = (
            next(
                (
                    row
                    for row in tables(table)
                    if meaning and names.meaning_of(row.power) == (meaning.power, "")
                ),
                None,
            )
            for table in (ATTACK_POWERS, ARMOR)
        )
        is_on = SWITCH[name].key not in values or SWITCH[name].of(values) != Switch(on=False)
        powers[name] = Power(name, level, meaning and meaning.power, attack and attack.attack, armor, is_on)
    return powers
