"""A row of ratings with no delimiter to rely on: `Thug  Gd 10  Ty 6  Ex (20)/Rm (30) …`."""

import re
from typing import NamedTuple

from ledger.exchange.readers.tokens import NUMBER, RANK, Token, shape_of, tokenize
from ledger.exchange.readers.vocabulary import Notation

_BRACKETED = re.compile(r"\([^()]*\)")
_NUMBERS_IN_BRACKETS = re.compile(r"(?:\(N\)[,|]?){4,}N*")
_RUN = re.compile(r"[RNS0][RNS0b/,;|*.:-]*")
# A rank keeps the number after it only where the row is written that way; `n` marks such a number.
_FORM = r"(?:nR|R[-:.]?n?|[NS0])b*"
_CELL = re.compile(rf"{_FORM}(?:/{_FORM})*")


class Cells(NamedTuple):
    """The longest run of values in some text, and the text on each side of it."""

    before: str
    values: list[str]
    after: str

    @property
    def fill_the_text(self) -> bool:
        return bool(self.values) and not any(each.isalnum() for each in self.before + self.after)


def find_cells(text: str, notation: Notation) -> Cells:
    tokens = tokenize(text, notation)
    shape = shape_of(tokens)
    if _NUMBERS_IN_BRACKETS.fullmatch(shape):  # They stand under their rank words.
        shape = shape.replace("(N)", ",N,")
    shape = _BRACKETED.sub(lambda inside: "b" * len(inside[0]), shape)
    run = max(_RUN.finditer(shape), key=lambda run: len(re.findall("[RNS0]", run[0])), default=None)
    if run is None:
        return Cells(text, [], "")
    tokens = tokens[run.start() : run.end()]
    marked = _mark_rank_numbers(tokens, run[0], notation)
    cells = list(_CELL.finditer(marked))
    # In `Gd/Ex/Ty/…` the slashes part abilities, not forms.
    if cells[0][0].count("/") == len(notation.abilities) - 1:
        cells = list(re.finditer(_FORM, marked))
    spans = [(tokens[cell.start()].start, tokens[cell.end() - 1].end) for cell in cells]
    return Cells(text[: spans[0][0]], [text[start:end] for start, end in spans], text[spans[-1][1] :])


def unwrapped(text: str) -> str:
    """The text without any brackets that go around all of it."""
    inside = re.fullmatch(r"[(\[]([^()\[\]]*)[)\]]", text.strip(" |"))
    return inside[1] if inside else text


def has_rank(cell: str, notation: Notation) -> bool:
    return RANK in shape_of(tokenize(cell, notation))


def are_numbers(cells: list[str]) -> bool:
    return all(cell.strip("()").isdecimal() for cell in cells)


def stacked(upper: list[str], lower: list[str], notation: Notation) -> list[str] | None:
    """A row of rank words over a row of their numbers, or under it, as one row."""
    count = len(notation.abilities)
    for words, numbers in ((upper, lower), (lower, upper)):
        if (
            min(len(words), len(numbers)) >= count
            and are_numbers(numbers[:count])
            and all(shape_of(tokenize(word, notation)) == RANK for word in words[:count])
        ):
            pairs = [f"{word} {number}" for word, number in zip(words[:count], numbers, strict=False)]
            return pairs + max(words[count:], numbers[count:], key=len)
    return None


def _mark_rank_numbers(tokens: list[Token], shape: str, notation: Notation) -> str:
    """Tell `Ex 20 Gd 10 …` from `… Ex Gd 66 46`, where the numbers are Health and Karma."""
    count = len(notation.abilities)
    if shape.startswith("NR") and _numbers_lead(tokens, shape, notation):
        return shape.replace("NR", "nR", count)
    last_ability = [*(rank.start() for rank in re.finditer(RANK, shape)), len(shape)][: count + 1]
    loose = re.search("R[-:.]?N", shape[: last_ability[min(count, len(last_ability)) - 1]]) is not None
    marked = list(shape)
    for pair in re.finditer("R[-:.]?[NS]", shape):
        rank, number = tokens[pair.start()], tokens[pair.end() - 1]
        if loose or rank.end == number.start or pair[0] == "R-N":
            marked[pair.end() - 1] = "n"
    return "".join(marked)


def _numbers_lead(tokens: list[Token], shape: str, notation: Notation) -> bool:
    pairs = [pair.start() for pair in re.finditer(NUMBER + RANK, shape)][: len(notation.abilities)]
    return len(pairs) == len(notation.abilities) and all(
        notation.same_rank(tokens[place].value, tokens[place + 1].value) for place in pairs
    )
