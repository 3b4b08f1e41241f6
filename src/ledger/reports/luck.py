"""Natural dice against what fair ones would give. Karma spent on a roll plays no part."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import erfc, sqrt
from typing import Literal, NamedTuple, TypeAlias

from typing_extensions import TypedDict

from ledger.aggregates.character import NPC
from ledger.book import Book
from ledger.reports.viewer import JUDGE, Viewer, known_to

Verdict: TypeAlias = Literal["too-few", "ordinary", "high", "low"]


class ColorCount(TypedDict):
    seen: int
    expected: float


class DiceLuck(TypedDict):
    dice: str
    rolls: int
    average: float
    expected: float
    colors: dict[str, ColorCount] | None
    chance: float | None
    """How often fair dice would stray at least this far from their average, either way."""
    verdict: Verdict


class CharacterLuck(TypedDict):
    name: str
    typed: DiceLuck | None
    rolled: DiceLuck | None
    undone: int


class Luck(TypedDict):
    characters: list[CharacterLuck]


ENOUGH_TO_JUDGE = 30
"""Fewer rolls could only show dice that are plainly broken."""
_UNUSUAL = 0.05
_COLORS = ("white", "green", "yellow", "red")


class _Dice(NamedTuple):
    name: str
    mean: float
    variance: float


_PERCENTILE = _Dice("d100", 50.5, (100**2 - 1) / 12)
_DIFFERENCE = _Dice("d6-d6", 0, 2 * (6**2 - 1) / 12)


class _Throw(NamedTuple):
    die: int
    bands: tuple[int, ...]
    """Where green, yellow and red began on its column. A test with two d6 has none."""

    @property
    def color(self) -> str:
        return _COLORS[sum(self.die >= start for start in self.bands)]

    @property
    def chances(self) -> list[float]:
        edges = [1, *(min(start, 101) for start in self.bands), 101]
        return [(edges[at + 1] - edges[at]) / 100 for at in range(len(_COLORS))]


def luck(book: Book, names: str | None = None, *, viewer: Viewer = JUDGE) -> Luck:
    """For those named, or else every player character: typed dice and rolled ones, each apart."""
    known = known_to(book, viewer)
    if names is None:
        streams = [stream for stream, values in known.cast.items() if not NPC.of(values)]
    else:
        streams = known.characters(names)
    throws: dict[tuple[str, bool], list[_Throw]] = defaultdict(list)
    undone: Counter[str] = Counter()
    for row in known.rolls(streams):
        bands = tuple(each for each in (row.green, row.yellow, row.red) if each is not None)
        if row.die is None or not (bands or row.color is None):
            continue
        if known.revisions.counts(row.written, row.entry):
            throws[row.stream, bool(row.typed)].append(_Throw(row.die, bands))
        elif row.written == row.entry and known.revisions.status(row.entry) == "undone":
            undone[row.stream] += 1
    return {
        "characters": [
            {
                "name": known.name_of(stream),
                "typed": _judged(throws[stream, True]),
                "rolled": _judged(throws[stream, False]),
                "undone": undone[stream],
            }
            for stream in streams
        ]
    }


def _judged(throws: Sequence[_Throw]) -> DiceLuck | None:
    if not throws:
        return None
    dice, count = _PERCENTILE if throws[0].bands else _DIFFERENCE, len(throws)
    average = sum(throw.die for throw in throws) / count
    chance = erfc(abs(average - dice.mean) / sqrt(2 * dice.variance / count))
    if count < ENOUGH_TO_JUDGE:
        verdict: Verdict = "too-few"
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


def _colors(throws: Sequence[_Throw]) -> dict[str, ColorCount]:
    """Each roll is measured against its own column, so a strong hero is not taken for a lucky one."""
    seen = Counter(throw.color for throw in throws)
    expected = map(sum, zip(*(throw.chances for throw in throws), strict=True))
    return {
        color: {"seen": seen[color], "expected": round(count, 2)}
        for color, count in zip(_COLORS, expected, strict=True)
    }
