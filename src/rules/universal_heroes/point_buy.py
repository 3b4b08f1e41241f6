"""The prices of the point method. A negative price is a refund."""

from collections.abc import Sequence
from typing import Literal

from rules.faserip.ranks import Rank
from rules.marvel.generation.point_buy import Price
from rules.tables import has_all, unique
from rules.universal_heroes import stand_in

_TRAIT_KEYS = {
    "quirk": "quirk-point",
    "flaw": "quirk-point",
    "talent": "talent-slot",
    "contact": "contact-slot",
}
_KEYS = ("ability-rank", "resources-rank", "popularity-rank", "opposed-popularity", *_TRAIT_KEYS.values())

POINT_BUY = stand_in(
    "uh-point-buy",
    "What each part of a bought Normal costs",
    "The game's own for ranks; the author's Edition 13 for quirks and contacts; a ruling for talents.",
    Price,
    unique("key"),
    has_all("key", _KEYS),
)


class Prices:
    def __init__(self, rows: Sequence[Price]) -> None:
        self._points = {row.key: row.points for row in rows}

    def rank(self, score: Literal["ability", "resources"], rank: Rank) -> int:
        return (rank - Rank.TYPICAL) * self._points[f"{score}-rank"]

    def popularity(self, number: int, *, villain: bool) -> int:
        if is_opposed(number, villain=villain):
            return -self._points["opposed-popularity"]
        return Rank.of(abs(number)) * self._points["popularity-rank"]

    def trait(self, kind: str, cost: int) -> int:
        """`cost` is in the random method's units: quirk points, or slots."""
        return cost * self._points[_TRAIT_KEYS[kind]] * (-1 if kind == "flaw" else 1)


def is_opposed(popularity: int, *, villain: bool) -> bool:
    return popularity > 0 if villain else popularity < 0
