"""Natural dice against what fair ones would give. Karma spent on a roll plays no part."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import erfc, sqrt
from typing import NamedTuple

from ledger.aggregates.character import NPC
from ledger.book import Book
from ledger.reports import Report, lookup
from ledger.reports.standing import Standing

ENOUGH_TO_JUDGE = 30
"""Fewer rolls could only show dice that are plainly broken."""
_UNUSUAL = 0.05
_COLORS = ("white", "green", "yellow", "red")


class _Dice(NamedTuple):
    name: str
    mean: float
    variance: float


_PERCENTILE = _Dice("d100", 50.5, (100**2 - 1) / 12)
_ICONS = _Dice("d6-d6", 0, 2 * (6**2 - 1) / 12)


class _Throw(NamedTuple):
    die: int
    bands: tuple[int, ...]
    """Where green, yellow and red began on its column. An Icons test has none."""

    @property
    def color(self) -> str:
        return _COLORS[sum(self.die >= start for start in self.bands)]

    @property
    def chances(self) -> list[float]:
        edges = [1, *(min(start, 101) for start in self.bands), 101]
        return [(edges[at + 1] - edges[at]) / 100 for at in range(len(_COLORS))]


def luck(book: Book, names: str | None = None) -> Report:
    """For those named, or else every player character: typed dice and rolled ones, each apart."""
    views = book.views()
    if names is None:
        streams = [stream for stream, values in lookup.everyone(views).items() if not NPC.of(values)]
    else:
        streams = lookup.characters(views, names)
    standing = Standing.of(views)
    rows = views.query(
        f"""SELECT written, entry, stream, die, typed, green, yellow, red FROM rolls
        WHERE die IS NOT NULL AND (green IS NOT NULL OR margin IS NOT NULL)
        AND stream IN ({", ".join("?" * len(streams))})""",
        *streams,
    )
    throws: dict[tuple[str, bool], list[_Throw]] = defaultdict(list)
    undone: Counter[str] = Counter()
    for written, entry, stream, die, typed, *bands in rows:
        if standing.counts(written, entry):
            throws[stream, bool(typed)].append(_Throw(die, tuple(each for each in bands if each is not None)))
        elif written == entry and standing.status(entry) == "undone":
            undone[stream] += 1
    return {
        "characters": [
            {
                "name": views.name_of(stream),
                "typed": _judged(throws[stream, True]),
                "rolled": _judged(throws[stream, False]),
                "undone": undone[stream],
            }
            for stream in streams
        ]
    }


def _judged(throws: Sequence[_Throw]) -> Report | None:
    """`chance` is how often fair dice would stray at least this far from their average, either way."""
    if not throws:
        return None
    dice, count = _PERCENTILE if throws[0].bands else _ICONS, len(throws)
    average = sum(throw.die for throw in throws) / count
    chance = erfc(abs(average - dice.mean) / sqrt(2 * dice.variance / count))
    if count < ENOUGH_TO_JUDGE:
        verdict = "too-few"
    else:
        verdict = "ordinary" if chance >= _UNUSUAL else "high" if average > dice.mean else "low"
    return {
        "dice": dice.name,
        "rolls": count,
        "average": round(average, 2),
        "expected": dice.mean,
        "colors": _colors(throws) if dice is _PERCENTILE else None,
        "chance": None if verdict == "too-few" else chance,
        "verdict": verdict,
    }


def _colors(throws: Sequence[_Throw]) -> Report:
    """Each roll is measured against its own column, so a strong hero is not taken for a lucky one."""
    seen = Counter(throw.color for throw in throws)
    expected = map(sum, zip(*(throw.chances for throw in throws), strict=True))
    return {
        color: {"seen": seen[color], "expected": round(count, 2)}
        for color, count in zip(_COLORS, expected, strict=True)
    }
