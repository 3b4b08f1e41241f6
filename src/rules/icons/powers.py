"""The 71 powers. Open Game Content, usable only under OGL.txt."""

from collections.abc import Sequence
from itertools import product

from pydantic import Field

from rules import RuleError
from rules.icons.levels import ON_2D6, SOURCE, CountRow, RolledRow
from rules.tables import Row, Table, Whole, unique


class PowerRow(Row):
    type: str
    die1_lo: Whole = Field(ge=1, le=6)
    die1_hi: Whole = Field(ge=1, le=6)
    die2_lo: Whole = Field(ge=1, le=6)
    die2_hi: Whole = Field(ge=1, le=6)
    power: str
    slots: Whole = Field(ge=1, le=2)

    @property
    def pairs(self) -> list[tuple[int, int]]:
        return list(product(range(self.die1_lo, self.die1_hi + 1), range(self.die2_lo, self.die2_hi + 1)))


class TypeRow(RolledRow):
    type: str


class BonusRow(Row):
    power: str
    bonus: str


def _covers_every_pair(rows: Sequence[tuple[int, PowerRow]]) -> None:
    lines: dict[tuple[str, int, int], int] = {}
    for line, row in rows:
        for first, second in row.pairs:
            if (other := lines.setdefault((row.type, first, second), line)) != line:
                raise RuleError(
                    "rows-overlap",
                    "Row {line} overlaps row {other}: both have {face}.",
                    line=line,
                    other=other,
                    face=f"{first} and {second} of {row.type}",
                )
    for line, row in rows:
        for first, second in product(range(1, 7), repeat=2):
            if (row.type, first, second) not in lines:
                raise RuleError(
                    "table-gap",
                    "There is a gap near row {line}: no {type} row has {what}.",
                    line=line,
                    type=row.type,
                    what=f"{first} and {second}",
                )


POWERS = Table(
    "icons-powers",
    "Icons: the powers of each type, by two d6",
    SOURCE,
    "icons",
    PowerRow,
    (_covers_every_pair,),
)
POWER_COUNT = Table(
    "icons-power-count", "Icons: the number of power slots, by 2d6", SOURCE, "icons", CountRow, (ON_2D6,)
)
POWER_TYPES = Table("icons-power-types", "Icons: a power's type, by 2d6", SOURCE, "icons", TypeRow, (ON_2D6,))
BONUS_POWERS = Table(
    "icons-bonus-powers",
    "Icons: the powers that may fill a slot unrolled, by the power that offers them",
    "The System Reference Document's one example. The full lists were not available.",
    "icons",
    BonusRow,
    (unique("power", "bonus"),),
)


def power_rolled(rows: Sequence[PowerRow], power_type: str, first: int, second: int) -> PowerRow:
    for row in rows:
        if row.type.casefold() == power_type.casefold() and (first, second) in row.pairs:
            return row
    raise RuleError(
        "type-without-powers",
        "{types} has the type {type}, and {powers} has no such powers.",
        types=POWER_TYPES.name,
        type=power_type,
        powers=POWERS.name,
    )
