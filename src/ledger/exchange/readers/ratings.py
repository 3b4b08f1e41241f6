"""One rating as a stat block or a cell gives it: `Ex20`, `Remarkable (30)/Poor`, `16 EX`, `Great (6)`."""

import re
from functools import lru_cache
from typing import NamedTuple

from ledger.exchange.readers.findings import Unreadable, quoted
from ledger.exchange.readers.numbers import whole_number
from ledger.exchange.readers.tokens import NUMBER, RANK, SIGNED, WORD, Token, shape_of, tokenize
from ledger.exchange.readers.vocabulary import FASERIP, Game, says_nothing
from rules import RuleError
from rules.faserip.ranks import Rank, reconcile

_LONGEST = 300
_FILLER = re.compile(r"\b(?:rank|level)(?: number| ?#)?(?=[ :]{0,2}[0-9])", re.IGNORECASE)
# A remark in brackets, unless it opens with the number, as in `(100; 110 at sea)`.
_REMARK = re.compile(r"\((?!N[;,w])[^()]*[w0][^()]*\)")
_AMONG_VALUES = "RN()/,;:=|*.\u2020c-"  # `c` stands for a remark.
_OUTDATED = re.compile(r"(?:->|=>|[>→])|\b(?:now|currently|(?:raised|increased|lowered|reduced) to)\b", re.I)
_RANGE = re.compile(r"\s*(?:to|or|thru|through)\b", re.IGNORECASE)
_BAND = re.compile(r" ?[(\[]([0-9]{1,4}) ?(?:[-\u2013\u2014]|to) ?([0-9]{1,4})[)\]]")
_CUT_SHORT = {"sh": "Shift 0, X, Y or Z", "shift": "Shift 0, X, Y or Z"} | dict.fromkeys(
    ("cl", "class"), "Class 1000, 3000 or 5000"
)


class Reading(NamedTuple):
    """A number, and what the Judge should be told about how it was read."""

    number: int
    warning: str = ""
    one_of_several: bool = False


@lru_cache(maxsize=4096)
def read_rating(text: str, game: Game) -> Reading:
    """The rating that `text` starts with. Of two forms it is the first."""
    text = _FILLER.sub("", text.strip()[:_LONGEST])
    if game is FASERIP:
        text = _BAND.sub(_without_band, text)
    if re.fullmatch(r"[0-9.,]+(?:[eE]\+?[0-9]+)?", text.rstrip(".,")):
        return _rate(None, whole_number(text.rstrip(".,")), text, game)
    tokens = tokenize(text, game)
    forms, rest = _leading_values(tokens, game)
    if not forms:
        raise Unreadable(_why_not(text, game))
    first, others = _first_form(forms, text, game)
    passed_over = [token for token in rest if token.kind in (RANK, NUMBER, SIGNED)]
    if passed_over and (_OUTDATED.search(text) or _RANGE.match(text, forms[-1][-1].end)):
        raise Unreadable(f"{quoted(text)} gives more than one rank; leave the one that applies")
    values = {token.kind: token.value for token in first}
    reading = _rate(values.get(RANK), values.get(NUMBER), text, game)
    if (others or passed_over) and not reading.warning:
        return Reading(reading.number, f"{quoted(text)} was read as {reading.number}", one_of_several=True)
    return reading


def _without_band(band: re.Match[str]) -> str:
    """`(26-35)` after Remarkable only says what Remarkable is."""
    low, high = int(band[1]), int(band[2])
    before = tokenize(band.string[: band.start()], FASERIP)
    ranks = [Rank.of(token.value) for token in before if token.kind == RANK]
    is_whole = low > 0 and Rank.of(low - 1) != Rank.of(low) == Rank.of(high) != Rank.of(high + 1)
    return "" if is_whole and ranks[-1:] == [Rank.of(low)] else band[0]


def _leading_values(tokens: list[Token], game: Game) -> tuple[list[list[Token]], list[Token]]:
    """The ranks and numbers before the first word, grouped as punctuation parts them, and all the rest."""
    shape = _REMARK.sub(lambda remark: "c" * len(remark[0]), shape_of(tokens))
    end = len(shape) - len(shape.lstrip(_AMONG_VALUES))
    if end > 1 and shape[end : end + 1] == WORD and _belongs_to_words(tokens[:end], shape[:end], game):
        end -= 1
    forms: list[list[Token]] = [[]]
    for token, kind in zip(tokens[:end], shape, strict=False):
        if kind in (RANK, NUMBER):
            forms[-1].append(token)
        elif kind in "(/,;":
            forms.append([])
    rest = [token for place, token in enumerate(tokens) if place >= end or shape[place] == "c"]
    return [form for form in forms if form], rest


def _belongs_to_words(tokens: list[Token], shape: str, game: Game) -> bool:
    """In `Good 10 Amazing in armor` and `Good (30 in armor)`, the last value starts a remark."""
    earlier = shape[:-1]
    if shape[-1] == NUMBER and RANK in earlier:
        return NUMBER in earlier or not game.same_rank(tokens[earlier.rindex(RANK)].value, tokens[-1].value)
    return shape[-1] in earlier and shape[-1] in (RANK, NUMBER)


def _first_form(forms: list[list[Token]], text: str, game: Game) -> tuple[list[Token], bool]:
    """The first form's rank, number or both, and whether other values stood beside them."""
    values = [token for form in forms for token in form]
    shape = shape_of(values)
    if shape == "NRN":  # One of the numbers may be a die roll.
        fitting = {
            token.value: token for token in values[::2] if game.same_rank(token.value, values[1].value)
        }
        if len(fitting) == 1:
            return [values[1], *fitting.values()], values[0].value != values[2].value
    elif len(forms[0]) == 1 and shape == RANK * (half := len(shape) // 2) + NUMBER * half:  # Ex/Rm (20/30)
        return [values[0], values[half]], half > 1
    elif shape_of(forms[0]) in ("RN", "NR"):
        return forms[0], len(values) > 2
    elif len(forms[0]) == 1:
        if shape[:2] in ("RN", "NR") and len(forms[1]) == 1 and _are_a_pair(values[0], values[1], text, game):
            return values[:2], len(values) > 2
        return forms[0], len(values) > 1
    raise Unreadable(f"{quoted(text)} has several values, and no heading says which one counts")


def _are_a_pair(one: Token, other: Token, text: str, game: Game) -> bool:
    """`Ex/20` is one rating, but `20/Rm` is two forms."""
    return "/" not in text[one.end : other.start] or game.same_rank(one.value, other.value)


def _rate(standard: int | None, number: int | None, text: str, game: Game) -> Reading:
    if number is None:
        return Reading(standard or 0)
    if number > game.highest:
        raise Unreadable(f"{quoted(text)} is above {game.highest:,}, the highest in {game.title}")
    if standard is None or game is not FASERIP:  # Icons' editions name the levels differently.
        return Reading(number)
    try:
        rating = reconcile(Rank.of(standard), number)
    except RuleError:
        word = Rank.of(standard).word
        raise Unreadable(
            f"{quoted(text)} is unclear: {number} is far from {word}, so it may be a die roll or a page. "
            "Leave the word or the number"
        ) from None
    if rating.misnamed is None:
        return Reading(number)
    return Reading(number, f"{number} is {rating.rank.word}, not {rating.misnamed.word}; the number was kept")


def _why_not(text: str, game: Game) -> str:
    if not text:
        return "is blank"
    if game is not FASERIP:
        return f"{quoted(text)} is not a level from 1 to 10"
    if says_nothing(text):
        return f"{quoted(text)} is not a rank (for none at all, write Shift 0)"
    if meanings := _CUT_SHORT.get(text.casefold().rstrip("-")):
        return f"{quoted(text)} is cut short: it could be {meanings}"
    return f"{quoted(text)} is not a rank"
