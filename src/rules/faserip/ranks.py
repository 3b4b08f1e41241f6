"""The ladder of eighteen ranks, and the ways in which people write one."""

import re
from bisect import bisect_right
from enum import IntEnum
from typing import Annotated, NamedTuple, Self

from pydantic import PlainValidator

from rules import RuleError


class Rank(IntEnum):
    """A column of the Universal Table. The difference of two is the column shifts between them."""

    word: str
    code: str
    lowest: int
    standard: int

    SHIFT_0 = "Shift 0", "Sh0", 0, 0
    FEEBLE = "Feeble", "Fe", 1, 2
    POOR = "Poor", "Pr", 3, 4
    TYPICAL = "Typical", "Ty", 5, 6
    GOOD = "Good", "Gd", 8, 10
    EXCELLENT = "Excellent", "Ex", 16, 20
    REMARKABLE = "Remarkable", "Rm", 26, 30
    INCREDIBLE = "Incredible", "In", 36, 40
    AMAZING = "Amazing", "Am", 46, 50
    MONSTROUS = "Monstrous", "Mn", 63, 75
    UNEARTHLY = "Unearthly", "Un", 88, 100
    SHIFT_X = "Shift X", "ShX", 126, 150
    SHIFT_Y = "Shift Y", "ShY", 176, 200
    SHIFT_Z = "Shift Z", "ShZ", 351, 500
    CLASS_1000 = "Class 1000", "CL1000", 1000, 1000
    CLASS_3000 = "Class 3000", "CL3000", 3000, 3000
    CLASS_5000 = "Class 5000", "CL5000", 5000, 5000
    BEYOND = "Beyond", "Beyond", 10_000, 10_000  # Infinite in the game, but sums and JSON need a number.

    def __new__(cls, word: str, code: str, lowest: int, standard: int) -> Self:
        rank = int.__new__(cls, column := len(cls.__members__))
        rank._value_, rank.word, rank.code, rank.lowest, rank.standard = column, word, code, lowest, standard
        return rank

    @classmethod
    def of(cls, number: int) -> "Rank":
        """The rank whose range holds `number`."""
        return _LADDER[max(0, bisect_right(_LOWEST, number) - 1)]

    @property
    def highest(self) -> int:
        return _LOWEST[self + 1] - 1 if self < Rank.CLASS_1000 else self.standard

    def moved(self, ranks: int, lowest: "Rank | None" = None, highest: "Rank | None" = None) -> "Rank":
        """The rank `ranks` steps away, stopping at the given bounds or at the ends of the ladder."""
        floor = Rank.SHIFT_0 if lowest is None else lowest
        ceiling = Rank.BEYOND if highest is None else highest
        return _LADDER[max(floor, min(ceiling, self + ranks))]

    def shifted(self, columns: int) -> "Rank":
        """The column after a shift, which stops at Shift Z. Class 1000 and above never shift."""
        return self if self >= Rank.CLASS_1000 else self.moved(columns, highest=Rank.SHIFT_Z)


_LADDER = tuple(Rank)
_LOWEST = [rank.lowest for rank in Rank]


def _letters(text: str) -> str:
    return re.sub(r"[\s\-_.,]", "", text.casefold())


_SPELLINGS = {
    **{_letters(rank.word): rank for rank in Rank},
    **{_letters(rank.code): rank for rank in Rank},
    **dict.fromkeys(("s0", "sho", "shifto", "shiftzero"), Rank.SHIFT_0),
    "fb": Rank.FEEBLE,
    **{f"{start}{end}": Rank[f"SHIFT_{end.upper()}"] for start in ("", "s") for end in "xyz"},
    **{f"c{number}": Rank.of(number) for number in (1000, 3000, 5000)},
}
_WORD_AND_NUMBER = re.compile(r"(?P<word>[a-z]+|.*0(?=[(\[]))[(\[]?(?P<number>[0-9]{1,6})[)\]]?")


def rank_named(text: str) -> Rank | None:
    """The rank with this word, code or unique start of a word, in any letter case."""
    letters = _letters(text)
    if letters in _SPELLINGS:
        return _SPELLINGS[letters]
    starting = [rank for rank in Rank if letters and _letters(rank.word).startswith(letters)]
    return starting[0] if len(starting) == 1 else None


def _in_a_cell(text: str) -> Rank:
    if (rank := rank_named(text)) is None:
        raise ValueError("that is not a rank")
    return rank


RankCell = Annotated[Rank, PlainValidator(_in_a_cell)]
"""A table's column of ranks."""


class Rating(NamedTuple):
    """A rank number as someone wrote it."""

    number: int
    misnamed: Rank | None = None
    """The word beside it, if that disagreed."""

    @property
    def rank(self) -> Rank:
        return Rank.of(self.number)


def parse_rating(text: str) -> Rating:
    """Read `Remarkable`, `rm`, `Rm30`, `Rm (30)` or `30`. A word alone takes its standard number."""
    text = text.strip()
    if re.fullmatch(r"[0-9]{1,6}", text):
        return Rating(int(text))
    if (rank := rank_named(text)) is not None:
        return Rating(rank.standard)
    both = _WORD_AND_NUMBER.fullmatch(_letters(text))
    if both is None or (rank := rank_named(both["word"])) is None:
        raise RuleError(
            "not-a-rank",
            "'{typed}' is not a rank. Type a word, a code or a number: Remarkable, Rm or 30.",
            typed=text,
        )
    return reconcile(rank, int(both["number"]))


def reconcile(rank: Rank, number: int) -> Rating:
    """Trust a number within one rank of its word. One further off may be a die roll or a page."""
    actual = Rank.of(number)
    if abs(actual - rank) <= 1:
        return Rating(number, None if actual == rank else rank)
    raise RuleError(
        "far-from-its-rank",
        "{number} is {actual}, far from {word}. Give the word or the number alone.",
        number=number,
        actual=actual.word,
        word=rank.word,
    )


def describe(number: int) -> str:
    """`Remarkable 30`, or just the word where it already says the number."""
    rank = Rank.of(number)
    return rank.word if number in (0, 1000, 3000, 5000, 10_000) else f"{rank.word} {number}"
