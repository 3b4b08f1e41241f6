"""A Normal's origin and abilities: tables A, B and D, gambles and the human maximums."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BeforeValidator

from rules.faserip.ranks import RankCell
from rules.marvel.generation import D100
from rules.tables import Face, Key, Row, Whole, covers, has_all, unique
from rules.universal_heroes import stand_in

NORMAL = "normal"
GAMBLES = 2
RESOURCES_TABLE = "B"
_PHYSICAL_TABLES = {"fighting": "B", "agility": "B", "strength": "A", "endurance": "A"}
_MENTAL_TABLES = ("A", "B", "D")


class Origin(Row):
    origin: Key
    roll_lo: Face
    roll_hi: Face


class RandomRank(Row):
    table: Annotated[Literal["A", "B", "D"], BeforeValidator(str.upper)]
    roll_lo: Face
    roll_hi: Face
    rank: RankCell

    @property
    def column(self) -> str:
        return self.table


class Gamble(Row):
    roll_lo: Face
    roll_hi: Face
    column_shift: Whole


class Maximum(Row):
    ability: Key
    max_rank: RankCell
    stand_in: bool = False


ORIGINS = stand_in(
    "uh-origins",
    "A Universal Heroes origin, by d8 (table 34)",
    "The game's eight origins, at even odds.",
    Origin,
    covers(range(1, 9)),
)
RANK_TABLES = stand_in(
    "uh-rank-tables",
    "The rank that a d100 gives on tables A, B and D",
    "Columns 2, 3 and 1 of the Advanced Set's Random Ranks.",
    RandomRank,
    covers(D100, within="table"),
    has_all("table", _MENTAL_TABLES),
)
GAMBLE = stand_in(
    "uh-gamble",
    "The column shifts that a gamble gives, by d100",
    "The Advanced Set's Ability Modifier table.",
    Gamble,
    covers(D100),
)
HUMAN_MAXIMUMS = stand_in(
    "uh-human-maximums",
    "The highest rank of each of a Normal's abilities",
    "Fighting and Strength are the author's; the other five are estimates.",
    Maximum,
    unique("ability"),
    has_all("ability", (*_PHYSICAL_TABLES, "reason", "intuition", "psyche")),
)


def tables_for(mental_order: Sequence[str]) -> dict[str, str]:
    """Each ability's table, given the mental abilities in the order in which they take A, B and D."""
    return {**_PHYSICAL_TABLES, **dict(zip(mental_order, _MENTAL_TABLES, strict=True))}
