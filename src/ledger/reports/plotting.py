"""The arithmetic that a terminal's charts and a page's share."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from ledger.reports import Report


class Scale(NamedTuple):
    """An axis of round numbers that takes in zero."""

    low: int
    high: int
    step: int

    @classmethod
    def holding(cls, numbers: Sequence[int], steps: int = 4) -> "Scale":
        """The finest one that holds the numbers in no more than that many steps."""
        least, most = min([0, *numbers]), max([1, *numbers])
        sizes = (digit * 10**power for power in count() for digit in (1, 2, 5))
        scales = (cls(least // size * size, -(-most // size) * size, size) for size in sizes)
        return next(scale for scale in scales if len(scale.ticks) <= steps + 1)

    @property
    def ticks(self) -> range:
        return range(self.low, self.high + 1, self.step)

    def share(self, number: float) -> float:
        """How far up the axis a number lies, from 0 to 1."""
        return (number - self.low) / (self.high - self.low)


class Span(NamedTuple):
    """The entries along the bottom of a chart."""

    first: int
    last: int

    @classmethod
    def of(cls, progressions: Sequence[Report]) -> "Span":
        """From the first opening balance to just past the last change, so that the closing one shows."""
        entries = [point["entry"] for each in progressions for point in each["timeline"]] or [1]
        return cls(min(entries), max(entries) + max(1, (max(entries) - min(entries)) // 25))

    def share(self, entry: int) -> float:
        return (entry - self.first) / (self.last - self.first)


def sampled(timeline: Sequence[Report], span: Span, columns: int) -> list[int | None]:
    """The balance at each of that many even steps through the span, or None before the first."""
    entries = (span.first + (span.last - span.first) * column / (columns - 1) for column in range(columns))
    passed = (bisect_right(timeline, entry, key=lambda point: point["entry"]) for entry in entries)
    return [timeline[at - 1]["balance"] if at else None for at in passed]


def balances(progressions: Sequence[Report]) -> list[int]:
    return [point["balance"] for each in progressions for point in each["timeline"]]


def trait_histories(progression: Report) -> dict[str, list[int | None]]:
    """By trait, its number at the start and after each session. None is for one not yet gained."""
    moments = [progression["opening_traits"], *(each["traits"] for each in progression["sessions"])]
    return {trait: [moment.get(trait) for moment in moments] for trait in progression["traits"]}
