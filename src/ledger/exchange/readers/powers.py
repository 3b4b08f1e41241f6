"""A power and its rank from one line: `Flight: Rm`, `Claws (Ex)`, `Amazing Armor`, `Blast (fire) 7`."""

import re
from contextlib import suppress
from typing import NamedTuple

from ledger.exchange.readers.ratings import read_rating
from ledger.exchange.readers.tokens import RANK, WORD, Token, shape_of, tokenize
from ledger.exchange.readers.traits import split_list, unquote
from ledger.exchange.readers.vocabulary import Notation, says_nothing
from ledger.exchange.remarks import Unreadable

_LONGEST = 2000
_SEPARATOR = re.compile(r"\([^()]*\)|([:=|\t]| [-\u2013\u2014]|[-\u2013] |--|\u2014)")
_LEADING_REMARK = re.compile(r"\([^()]*\) ?")
_RATING = r"(?:R-?N|R\(N\)|N\(R\)|NR|\(RN\)|\(R\(N\)\)|\([RN]\)|R|N)"
_BRACKETS_OR_RATING = re.compile(rf"({_RATING})|\([^()]*\)")
_NEXT_POWER = re.compile(rf"(?P<name>w[w-]*?)(?:[-:=]|(?=\())(?P<rating>{_RATING})[,;.]?")
_EDGES = " \t:=|;,.-\u2013\u2014"


class Power(NamedTuple):
    """`sure` is false where the rank comes from a description, or the line only may be a power."""

    name: str
    number: int | None
    sure: bool = True


def read_powers(text: str, notation: Notation) -> list[Power]:
    """The powers on one line. A line of prose has none."""
    text = text.strip(" |")[:_LONGEST]
    if len(run_on := _run_on(text, notation)) > 1:
        return run_on
    listed = [read_power(item, notation) for item in split_list(text)]
    if len(listed) > 1 and all(power and power.sure and power.name[0].isupper() for power in listed):
        return [power for power in listed if power]
    return [power] if (power := read_power(text, notation)) else []


def read_power(text: str, notation: Notation) -> Power | None:
    text = text.strip(" |")[:_LONGEST]
    if (exact := unquote(text)) and exact[0]:
        return Power(exact[0], _number(exact[1].strip(_EDGES), notation))
    if says_nothing(text):
        return None
    if remark := _LEADING_REMARK.match(text):
        text = text[remark.end() :]
    separator = next((match for match in _SEPARATOR.finditer(text) if match[1]), None)
    if separator is None:
        return _without_separator(text, notation)
    name, description = text[: separator.start()].strip(_EDGES), text[separator.end() :].strip(_EDGES)
    if not _could_be_name(name, most_words=8):
        return None
    if (number := _number(description, notation)) is not None:
        return Power(name, number)
    if (titled := _without_separator(name, notation)) and titled.number is not None:
        return titled
    return _from_description(name, description, notation)


def closing_level(text: str) -> int | None:
    """The level that ends an Icons power's line, after its extras and limits."""
    level = re.search(r"[;|,)] ?([1-9]|10)$", text.strip(" |")[-20:])
    return int(level[1]) if level else None


def _number(text: str, notation: Notation) -> int | None:
    """The rating that starts `text`, unless it is a count of something: `3 bolts a turn`."""
    if not notation.has_ranks or not re.match(r"\(?[0-9]+ [a-z]", text):
        with suppress(Unreadable):
            return read_rating(text, notation).number
    return None


def _run_on(text: str, notation: Notation) -> list[Power]:
    """`FLIGHT - Unearthly ARMOR - Good`, if the whole line is such pairs."""
    tokens = tokenize(text, notation)
    shape = shape_of(tokens)
    powers: list[Power] = []
    place = 0
    while place < len(shape):
        pair = _NEXT_POWER.match(shape, place)
        if pair is None:
            return []
        name, rating = (_text_of(tokens, *pair.span(part), text) for part in ("name", "rating"))
        if not name[0].isupper() or (number := _number(rating, notation)) is None:
            return []
        powers.append(Power(name, number))
        place = pair.end()
    return powers


def _without_separator(text: str, notation: Notation) -> Power | None:
    tokens = tokenize(text, notation)
    ratings = [match for match in _BRACKETS_OR_RATING.finditer(shape_of(tokens)) if match[1]]
    if not ratings:
        return Power(text.strip(_EDGES), None, sure=False) if _is_title(text) else None
    rating = next((each for each in ratings if each.start() > 0), ratings[0])
    start, end = tokens[rating.start()].start, tokens[rating.end() - 1].end
    before, after = text[:start].strip(_EDGES), text[end:].strip(" :-")
    if not any(token.kind == WORD for token in tokens):  # A row of a table of ranks.
        return None
    if not before:
        return Power(after, _number(text[:end], notation)) if _is_title(after) else None
    if _is_title(before) or (_could_be_name(before, most_words=3) and not after):
        number = _number(text[start:], notation)
        return Power(before, number, sure=number is not None)
    return None


def _from_description(name: str, description: str, notation: Notation) -> Power:
    if not notation.has_ranks and (level := closing_level(description)) is not None:
        return Power(name, level)
    ranks = [token for token in tokenize(description, notation) if token.kind == RANK]
    if len({rank.value for rank in ranks}) == 1 and description[ranks[0].start].isupper():
        return Power(name, _number(description[ranks[0].start :], notation), sure=False)
    return Power(name, None, sure=False)


def _text_of(tokens: list[Token], first: int, last: int, text: str) -> str:
    return text[tokens[first].start : tokens[last - 1].end]


def _could_be_name(text: str, most_words: int) -> bool:
    words = re.sub(r"\([^()]*\)", "", text).split()
    return 0 < len(words) <= most_words and 1 < len(text) <= 80 and text[0].isalpha()


def _is_title(text: str) -> bool:
    """Whether this is capitalized like a name, not like a sentence."""
    if not _could_be_name(text, most_words=6) or text.endswith("."):
        return False
    words = re.sub(r"\([^()]*\)", "", text).split()
    return not any(
        word.islower() for word in (words[0], words[-1], *(each for each in words if len(each) > 4))
    )
