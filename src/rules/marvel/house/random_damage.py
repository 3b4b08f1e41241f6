"""`random-damage`, with `random-damage-high` and `bullseye-max`."""

from collections.abc import Sequence

from pydantic import Field

from rules.faserip.ranks import Rank, RankCell
from rules.tables import Row, Table, Whole, has_all, unique


class Throw(Row):
    rank: RankCell
    dice: Whole = Field(ge=1, le=100)
    sides: Whole = Field(ge=2, le=1000)
    plus: Whole = Field(0, ge=0)

    @property
    def most(self) -> int:
        return self.dice * self.sides + self.plus


DAMAGE_DICE = Table(
    "damage-dice",
    "The dice thrown for damage and armor of each rank (random-damage)",
    "The house rule's own.",
    "marvel/house",
    Throw,
    (unique("rank"), has_all("rank", [rank for rank in Rank if Rank.FEEBLE <= rank <= Rank.SHIFT_Z])),
)


def throw_for(table: Sequence[Throw], number: int) -> Throw | None:
    """None where the number stays fixed."""
    return next((row for row in table if row.rank == Rank.of(number)), None)
