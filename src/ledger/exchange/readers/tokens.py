"""Text as a row of tokens, so that a layout can be recognized by its shape.

`Ex (20) / Rm 30 in armor` has the shape `R(N)/RNww`.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ledger.exchange.readers.numbers import plain_digits
from ledger.exchange.readers.vocabulary import Notation, letters

RANK, NUMBER, SIGNED, NOTHING, WORD = "R", "N", "S", "0", "w"
"""A page, a die roll and a measure such as `3 areas` are each one word, so never a rank number."""

_UNITS = (
    "areas?|tons?|lbs?|pounds|kg|mph|miles?|feet|foot|ft|yards?|turns?|rounds?|hours?|times|cs|x|st|nd|rd|th"
)
_TOKEN = re.compile(
    rf"""
      (?P<citation> \b(?: pp?\. | pg\.? | pages? | d100 | roll(?:ed)?(?:\ an?|\ of)? ):?\ ?[0-9]+ )
    | (?P<nothing> \b(?: n/a | none ) \b )
    | (?P<spaced> \b(?: sh(?:ift)? [ .-]{{0,3}} (?: [xyz] | zero | 0(?![0-9]) )(?![a-z])
                      | c(?:l|lass)? [ .-]{{0,3}} [135](?: ,?000(?![0-9]) | k\b ) ) )
    | (?P<measure> [+-]?[0-9]{{1,9}} (?: \.[0-9]*[1-9] | d[0-9]+ | \ ?% | \ ?(?:{_UNITS})\b(?!\ ?\(?[0-9]) ) )
    | (?P<number> (?:(?<![\w)])[+-])?
                  (?: (?<![0-9],)[1-9][0-9]?,[0-9]{{3}}(?!,?[0-9]) | [0-9]+ (?:\.0{{1,2}}\b)? ) )
    | (?P<word> [^\W\d_]+ (?:['\u2019][^\W\d_]+)* )
    | \S
    """,
    re.VERBOSE | re.IGNORECASE,
)
_MORE_WORDS = re.compile(r"[ -][^\W\d_]+")
_AFTER_A_PREPOSITION = re.compile(
    " (?:an?|the|this|that|these|his|her|its|their|any|all|some|most|addition|order|fact|effect|general|"
    "human|normal|combat|battle|times|case)"
)
_BRACKETS = str.maketrans("[]{}\\", "()()/")
_MOST_DIGITS = 9


class Token(NamedTuple):
    """`kind` is a constant above, or the punctuation mark itself. A rank's value is its standard number."""

    kind: str
    value: int
    start: int
    end: int


def tokenize(text: str, notation: Notation) -> list[Token]:
    text = plain_digits(text)
    return [Token(*_classify(match, notation), *match.span()) for match in _TOKEN.finditer(text)]


def shape_of(tokens: Iterable[Token]) -> str:
    return "".join(token.kind for token in tokens)


def _classify(match: re.Match[str], notation: Notation) -> tuple[str, int]:
    text = match[0]
    if match.lastgroup is None:
        return (WORD if text.isalnum() else text.translate(_BRACKETS)), 0
    if match.lastgroup == "nothing":
        return NOTHING, 0
    if match.lastgroup == "number" and len(text) <= _MOST_DIGITS:
        return (SIGNED if text[0] in "+-" else NUMBER), int(text.replace(",", "").partition(".")[0])
    if match.lastgroup in ("spaced", "word") and _is_rank(match, notation):
        return RANK, notation.rank_words[letters(text)]
    return WORD, 0


def _is_rank(match: re.Match[str], notation: Notation) -> bool:
    """Many rank words are also English: `in armor`, `a good shot`, `Ex-soldier`, `X`."""
    word = match[0]
    if letters(word) not in notation.rank_words:
        return False
    if len(word) == 1:
        return re.match(r"[ (-]{0,2}[0-9]{3}\b", match.string[match.end() : match.end() + 6]) is not None
    following = _MORE_WORDS.match(match.string, match.end())
    if following is None or letters(following[0]) in (*notation.rank_words, "sh", "shift", "cl", "class"):
        return True
    if word.casefold() == "in" and _AFTER_A_PREPOSITION.fullmatch(following[0]):
        return False
    return following[0][0] == " " and not (word.islower() and match.start() > 0)
