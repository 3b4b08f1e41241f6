"""The ladder of eighteen ranks, and the ways in which people write one."""

import re
from bisect import bisect_right
from enum import IntEnum
from typing import NamedTuple

from rules import RuleError


class _Rung(NamedTuple):
    word: str
    code: str
    lowest: int
    standard: int


# Beyond is infinite in the game; sums and JSON need a number, so it counts as 10,000.
_LADDER = (
    _Rung("Shift 0", "Sh0", 0, 0),
    _Rung("Feeble", "Fe", 1, 2),
    _Rung("Poor", "Pr", 3, 4),
    _Rung("Typical", "Ty", 5, 6),
    _Rung("Good", "Gd", 8, 10),
    _Rung("Excellent", "Ex", 16, 20),
    _Rung("Remarkable", "Rm", 26, 30),
    _Rung("Incredible", "In", 36, 40),
    _Rung("Amazing", "Am", 46, 50),
    _Rung("Monstrous", "Mn", 63, 75),
    _Rung("Unearthly", "Un", 88, 100),
    _Rung("Shift X", "ShX", 126, 150),
    _Rung("Shift Y", "ShY", 176, 200),
    _Rung("Shift Z", "ShZ", 351, 500),
    _Rung("Class 1000", "CL1000", 1000, 1000),
    _Rung("Class 3000", "CL3000", 3000, 3000),
    _Rung("Class 5000", "CL5000", 5000, 5000),
    _Rung("Beyond", "Beyond", 10_000, 10_000),
)
_LOWEST = [rung.lowest for rung in _LADDER]


class Rank(IntEnum):
    """A column of the Universal Table. The difference of two is the column shifts between them."""

    SHIFT_0 = 0
    FEEBLE = 1
    POOR = 2
    TYPICAL = 3
    GOOD = 4
    EXCELLENT = 5
    REMARKABLE = 6
    INCREDIBLE = 7
    AMAZING = 8
    MONSTROUS = 9
    UNEARTHLY = 10
    SHIFT_X = 11
    SHIFT_Y = 12
    SHIFT_Z = 13
    CLASS_1000 = 14
    CLASS_3000 = 15
    CLASS_5000 = 16
    BEYOND = 17

    @classmethod
    def of(cls, number: int) -> "Rank":
        """The rank whose range holds `number`."""
        return cls(max(0, bisect_right(_LOWEST, number) - 1))

    @property
    def word(self) -> str:
        return _LADDER[self].word

    @property
    def code(self) -> str:
        return _LADDER[self].code

    @property
    def lowest(self) -> int:
        return _LADDER[self].lowest

    @property
    def standard(self) -> int:
        return _LADDER[self].standard

    @property
    def highest(self) -> int:
        return _LOWEST[self + 1] - 1 if self < Rank.CLASS_1000 else self.standard

    def moved(self, ranks: int, lowest: "Rank | None" = None, highest: "Rank | None" = None) -> "Rank":
        """The rank `ranks` steps away, stopping at the given bounds or at the ends of the ladder."""
        floor = Rank.SHIFT_0 if lowest is None else lowest
        ceiling = Rank.BEYOND if highest is None else highest
        return Rank(max(floor, min(ceiling, self + ranks)))

    def shifted(self, columns: int) -> "Rank":
        """The column after a shift, which stops at Shift Z. Class 1000 and above never shift."""
        return self if self >= Rank.CLASS_1000 else self.moved(columns, highest=Rank.SHIFT_Z)


def _letters(text: str) -> str:
    return re.sub(r"[\s\-_.,]", "", text.casefold())


_SPELLINGS = {
    **{_letters(rank.word): rank for rank in Rank},
    **{_letters(rank.code): rank for rank in Rank},
    **dict.fromkeys(("s0", "sho", "shifto", "shiftzero"), Rank.SHIFT_0),
    "fb": Rank.FEEBLE,
    "x": Rank.SHIFT_X,
    "y": Rank.SHIFT_Y,
    "z": Rank.SHIFT_Z,
    "sx": Rank.SHIFT_X,
    "sy": Rank.SHIFT_Y,
    "sz": Rank.SHIFT_Z,
    "c1000": Rank.CLASS_1000,
    "c3000": Rank.CLASS_3000,
    "c5000": Rank.CLASS_5000,
}
_WORD_AND_NUMBER = re.compile(r"(?P<word>[a-z]+|.*0(?=[(\[]))[(\[]?(?P<number>[0-9]{1,6})[)\]]?")


def rank_named(text: str) -> Rank | None:
    """The rank with this word, code or unique start of a word, in any letter case."""
    letters = _letters(text)
    if letters in _SPELLINGS:
        return _SPELLINGS[letters]
    starting = [rank for rank in Rank if letters and _letters(rank.word).startswith(letters)]
    return starting[0] if len(starting) == 1 else None


class Rating(NamedTuple):
    """A rank number as someone wrote it, with a warning if the word beside it disagreed."""

    number: int
    warning: str | None = None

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
        raise RuleError(f"'{text}' is not a rank. Type a word, a code or a number: Remarkable, Rm or 30.")
    return reconcile(rank, int(both["number"]))


def reconcile(rank: Rank, number: int) -> Rating:
    """Trust a number within one rank of its word. One further off may be a die roll or a page."""
    actual = Rank.of(number)
    if actual == rank:
        return Rating(number)
    if abs(actual - rank) == 1:
        return Rating(number, f"{number} is {actual.word}, not {rank.word}; the number was kept.")
    raise RuleError(f"{number} is {actual.word}, far from {rank.word}. Give the word or the number alone.")


def describe(number: int) -> str:
    """`Remarkable 30`, or just the word where it already says the number."""
    rank = Rank.of(number)
    return rank.word if number in (0, 1000, 3000, 5000, 10_000) else f"{rank.word} {number}"
