"""The two tables that turn a d100 into a rank, or into a change of rank."""

from pydantic import Field

from rules.faserip.ranks import Rank, RankCell
from rules.marvel.generation import BOOK, D100, FOLDER
from rules.tables import Face, Row, Table, Whole, covers, has_all

NORMAL_COLUMN = 2
POWER_COLUMN = 4


class RandomRank(Row):
    column: Whole = Field(ge=1, le=5)
    roll_lo: Face
    roll_hi: Face
    rank: RankCell


class Modifier(Row):
    roll_lo: Face
    roll_hi: Face
    rank_shift: Whole


RANDOM_RANKS = Table(
    "random-ranks",
    "The rank that a d100 gives, in five columns",
    BOOK,
    FOLDER,
    RandomRank,
    (covers(D100, within="column"), has_all("column", range(1, 6))),
)
ABILITY_MODIFIER = Table(
    "ability-modifier",
    "The ranks that a d100 adds to Resources or a suit",
    BOOK,
    FOLDER,
    Modifier,
    (covers(D100),),
)


def modified(rank: Rank, ranks: int) -> Rank:
    """A modification stops at Feeble and Monstrous. It never pulls in a rank that is already past them."""
    return rank.moved(ranks, min(rank, Rank.FEEBLE), max(rank, Rank.MONSTROUS))
