"""Who acts first."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from pydantic import Field

from rules.tables import Row, Table, Whole, has_all, unique

Side = TypeVar("Side")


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


def ranked(
    sides: Iterable[Side], roll: Callable[[Side], int], *, rerolls_ties: Callable[[], bool]
) -> tuple[tuple[Side, ...], ...]:
    """Best first. Sides share a place only where ties stand."""
    by_score: dict[int, list[Side]] = {}
    for side in sides:
        by_score.setdefault(roll(side), []).append(side)
    places: list[tuple[Side, ...]] = []
    for _, tied in sorted(by_score.items(), reverse=True):
        is_rerolled = len(tied) > 1 and rerolls_ties()
        places += ranked(tied, roll, rerolls_ties=rerolls_ties) if is_rerolled else [tuple(tied)]
    return tuple(places)
