"""A typed rank or number. It stands apart from `sheet`, which play would otherwise have to import."""

from ledger.engine import Draft
from rules.faserip.ranks import Rank, parse_rating


def rating(draft: Draft, typed: str) -> int:
    number, stated = parse_rating(typed)
    if stated is not None:
        draft.warn("number-over-word", number=number, actual=Rank.of(number).word, stated=stated.word)
    return number
