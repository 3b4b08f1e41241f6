"""The prices of a bought character, under the `point-buy` house rule."""

from collections.abc import Sequence

from pydantic import Field

from rules.marvel.generation import FOLDER
from rules.tables import Key, Row, Table, Whole, has_all, unique

_KEYS = (
    "ability-point",
    "resource-point",
    "power",
    "double-power",
    "power-point",
    "double-power-point",
    "talent",
    "double-talent",
    "contact",
    "power-stunt",
)


class Price(Row):
    key: Key
    points: Whole = Field(ge=0)


POINT_BUY = Table(
    "point-buy",
    "What each part of a bought character costs",
    "Polyhedron 72 for abilities, Resources and powers; fan adaptations of it for the rest.",
    FOLDER,
    Price,
    (unique("key"), has_all("key", _KEYS)),
)


def price(rows: Sequence[Price], item: str, number: int, slots: int = 1) -> int:
    """An item may have a price of its own, and one for each point of its rank number."""
    points = {row.key: row.points for row in rows if row.key in _KEYS}
    key = f"double-{item}" if slots > 1 else item
    return points.get(key, 0) + number * points.get(f"{key}-point", 0)
