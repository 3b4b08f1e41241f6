"""Who acts first."""

from collections.abc import Sequence

from pydantic import Field

from rules.tables import Row, Table, Whole, has_all, unique


class Modifier(Row):
    intuition_from: Whole = Field(ge=0)
    modifier: Whole


INITIATIVE = Table(
    "initiative",
    "What Intuition adds to the initiative die",
    "Advanced Set, by two or more transcriptions. It lists 75 twice; here 75 gives +5.",
    "marvel",
    Modifier,
    (unique("intuition_from"), has_all("intuition_from", [0])),
)


def modifier(table: Sequence[Modifier], intuition: int) -> int:
    return max(
        (row for row in table if row.intuition_from <= intuition), key=lambda row: row.intuition_from
    ).modifier


def score(die: int, bonus: int) -> int:
    return 1 if die == 1 else die + bonus
