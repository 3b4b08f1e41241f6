"""Rolling for a level. Open Game Content, usable only under OGL.txt."""

from pydantic import Field

from rules.icons.scores import HIGHEST_LEVEL
from rules.tables import Row, Table, Whole, covers

SOURCE = "The first edition's System Reference Document."
ON_2D6 = covers(range(2, 13))
LEAST_TOTAL = 20
"""A hero whose abilities total less may be discarded."""
BOOST = 2
"""What an origin, or rolling a power twice, adds to a level."""


class RolledRow(Row):
    roll_lo: Whole
    roll_hi: Whole


class LevelRow(RolledRow):
    level: Whole = Field(ge=1, le=HIGHEST_LEVEL)


class CountRow(RolledRow):
    count: Whole = Field(ge=0, le=20)


LEVELS = Table(
    "icons-levels", "Icons: the level of an ability or a power, by 2d6", SOURCE, "icons", LevelRow, (ON_2D6,)
)


def boosted(level: int) -> int:
    return min(level + BOOST, HIGHEST_LEVEL)
