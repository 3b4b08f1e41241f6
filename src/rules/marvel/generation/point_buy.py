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


class Prices:
    def __init__(self, rows: Sequence[Price]) -> None:
        self._points = {row.key: row.points for row in rows}
        self.contact = self._points["contact"]
        self.stunt = self._points["power-stunt"]

    def ability(self, number: int) -> int:
        return number * self._points["ability-point"]

    def resources(self, number: int) -> int:
        return number * self._points["resource-point"]

    def power(self, number: int, slots: int) -> int:
        key = "double-power" if slots > 1 else "power"
        return self._points[key] + number * self._points[f"{key}-point"]

    def talent(self, slots: int) -> int:
        return self._points["double-talent" if slots > 1 else "talent"]
