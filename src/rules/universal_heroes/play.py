"""Where Universal Heroes heals differently from Marvel Super Heroes."""

from collections.abc import Sequence

from pydantic import Field

from rules.faserip.ranks import Rank, RankCell
from rules.tables import Row, Table, Whole, has_all, unique


class HealingRate(Row):
    endurance: RankCell
    turns_per_point: Whole = Field(ge=1)


HEALING_RATES = Table(
    "uh-healing",
    "Universal Heroes: turns to heal a point. The last row serves for every higher Endurance",
    "The game's own table, whose rows above Remarkable are lost.",
    "universal_heroes",
    HealingRate,
    (
        unique("endurance"),
        has_all("endurance", [rank for rank in Rank if Rank.FEEBLE <= rank <= Rank.REMARKABLE]),
    ),
)


def healing_rate(table: Sequence[HealingRate], endurance: int) -> HealingRate:
    rank = max(Rank.FEEBLE, Rank.of(endurance))
    return max((row for row in table if row.endurance <= rank), key=lambda row: row.endurance)
