"""Quirks, talents and contacts: how many a Normal gets, the lists, and what a level costs."""

import re
from collections.abc import Sequence
from typing import Any, Literal

from pydantic import Field

from rules.marvel.generation import D100
from rules.marvel.generation.traits import Category
from rules.marvel.lists import Listed
from rules.tables import Face, Row, Table, Whole, covers, has_all, unique
from rules.universal_heroes import stand_in

EXTRA_SLOTS = 6
"""Added to the roll for talents, and to the roll for contacts."""


class Counts(Row):
    roll_lo: Face
    roll_hi: Face
    talents: Whole = Field(ge=0, le=24)
    contacts: Whole = Field(ge=0, le=24)


class Quirk(Row):
    kind: Literal["quirk", "flaw"]
    """A beneficial quirk, or a deleterious one."""
    category: str
    name: str
    points: Whole = Field(default=1, ge=1, le=9)
    has_levels: bool = False
    roll_lo: Face | None = None
    roll_hi: Face | None = None

    @property
    def type(self) -> str:
        return f"{self.category} {self.kind}"


class ContactType(Row):
    name: str
    roll_lo: Face
    roll_hi: Face


class LevelCost(Row):
    level: Whole = Field(ge=1, le=3)
    cost: Whole = Field(ge=1)


def _covered_where_rolled(rows: Sequence[tuple[int, Any]]) -> None:
    """A type with no ranges at all is a list of suggestions. One with any must have them all."""
    ranged = [(line, row) for line, row in rows if row.roll_lo is not None or row.roll_hi is not None]
    covers(D100, within="type")(ranged)


COUNTS = stand_in(
    "uh-counts",
    "Talent and contact slots before the extra six, by d100 (tables 44 and 54)",
    "The Advanced Set's initial talents and contacts.",
    Counts,
    covers(D100),
)
QUIRK_TYPES = stand_in(
    "uh-quirk-types",
    "A quirk's type, by d100 (table 37)",
    "The same author's article on quirks for Marvel Super Heroes.",
    Category,
    covers(D100),
)
QUIRKS = stand_in(
    "uh-quirks",
    "Quirks and flaws by type; give a type d100 ranges to roll on it (tables 38 to 42)",
    "A fragment of that article. Its last rows are lost, so it is never rolled on.",
    Quirk,
    unique("name"),
    _covered_where_rolled,
)
TALENT_CATEGORIES = stand_in(
    "uh-talent-categories",
    "A talent's category, by d100 (table 45)",
    "The Advanced Set's six categories.",
    Category,
    covers(D100),
)
TALENTS = stand_in(
    "uh-talents",
    "The talents of each category, by d10 (tables 46 to 53)",
    "The Advanced Set's talents, with Military at the two slots that this game gives it.",
    Listed,
    covers(range(1, 11), "d10_lo", "d10_hi", within="category"),
    unique("name"),
)
CONTACTS = stand_in(
    "uh-contacts",
    "A contact's type, by d100 (table 55)",
    "The Advanced Set's types of contact, at nearly even odds.",
    ContactType,
    covers(D100),
    unique("name"),
)
LEVEL_COSTS = Table(
    "uh-level-costs",
    "How many times its base cost a quirk, talent or contact costs at each level",
    "Universal Heroes, Character Generation.",
    "universal_heroes",
    LevelCost,
    (unique("level"), has_all("level", (1, 2, 3))),
)


def cost(rows: Sequence[LevelCost], base: int, level: int) -> int:
    return base * next(row.cost for row in rows if row.level == level)


def marked(name: str) -> tuple[str, int | None]:
    """`Military (2)` as a name and a base cost. The game marks its dearer traits so."""
    found = re.fullmatch(r"(.*\S)\s*\(([1-9])\)", name)
    return (found[1], int(found[2])) if found else (name, None)
