"""Splitting a line into words as a shell does, but kinder to apostrophes, paths and word processors."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ledger.errors import Refusal

_PIECE = re.compile(
    r"""
      "(?P<escaped>(?:\\.|[^"\\])*)"
    | [\u201c\u201e](?P<curly>[^\u201c\u201d"]*)[\u201c\u201d"]
    | (?<!\w)'(?P<single>.*?)'(?!\w)             # after a letter, it is an apostrophe
    | (?<!\w)\u2018(?P<curly_single>.*?)\u2019(?!\w)
    | (?:["\u201c\u201e]|(?<!\w)['\u2018])(?P<unclosed>.*)
    | \\(?P<literal>[ "'])                       # any other backslash is part of a Windows path
    | (?P<bare>\S)
    """,
    re.VERBOSE,
)
# Word processors turn `--why` and `-10` into these.
_DASH_OF_A_FLAG = re.compile("[\u2013\u2014](?=[a-z])")
_DASH_OF_A_NUMBER = re.compile("[\u2013\u2212](?=[0-9])")


class Word(NamedTuple):
    text: str
    start: int
    end: int
    is_closed: bool
    """False if a quote in it runs to the end of the line."""


def split(line: str) -> list[str]:
    """The words before any comment."""
    words: list[str] = []
    for word in scan(line):
        typed = line[word.start : word.end]
        if typed == "#" or (typed.startswith("#") and not words):
            break
        if not word.is_closed:
            raise Refusal("unclosed-quote", "The quote in {word:.40} is never closed.", word=typed)
        if _DASH_OF_A_FLAG.match(typed):
            words.append("--" + word.text[1:])
        else:
            words.append("-" + word.text[1:] if _DASH_OF_A_NUMBER.match(typed) else word.text)
    return words


def scan(line: str) -> Iterator[Word]:
    """Every word with its place, even in a line that is only half typed."""
    pieces: list[re.Match[str]] = []
    for piece in _PIECE.finditer(line):
        if pieces and piece.start() > pieces[-1].end():
            yield _word(pieces)
            pieces = []
        pieces.append(piece)
    if pieces:
        yield _word(pieces)


def quoted(text: str) -> str:
    """As it must be typed to be one word."""
    if re.fullmatch(r"[\w,.:=+%/-]+", text):
        return text
    return '"' + re.sub(r'(["\\])', r"\\\1", text) + '"'


def _word(pieces: list[re.Match[str]]) -> Word:
    text = "".join(map(_text_of, pieces))
    return Word(text, pieces[0].start(), pieces[-1].end(), pieces[-1].lastgroup != "unclosed")


def _text_of(piece: re.Match[str]) -> str:
    text = piece[piece.lastgroup or 0]
    return re.sub(r'\\(["\\])', r"\1", text) if piece.lastgroup == "escaped" else text
