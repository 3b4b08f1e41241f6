"""The five origins, the Normal Folks, and what each does to the abilities."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from rules.faserip.ranks import Rank
from rules.marvel.generation import BOOK, D100, FOLDER
from rules.marvel.generation.random_ranks import modified
from rules.tables import Face, Row, Table, Whole, covers, has_all, unique

ALTERED_HUMAN, MUTANT, HI_TECH, ROBOT, ALIEN, NORMAL = (
    "altered-human",
    "mutant",
    "hi-tech",
    "robot",
    "alien",
    "normal",
)
DESCRIBED = {
    ALTERED_HUMAN: "an altered human",
    MUTANT: "a mutant",
    HI_TECH: "a Hi-Tech wonder",
    ROBOT: "a robot",
    ALIEN: "an alien",
    NORMAL: "one of the normal folks",
}
_RAISES = {MUTANT: {"endurance": 1}, HI_TECH: {"reason": 2}}


class Origin(Row):
    origin: Annotated[
        Literal["altered-human", "mutant", "hi-tech", "robot", "alien", "normal"],
        BeforeValidator(lambda cell: "-".join(cell.casefold().split())),
    ]
    roll_lo: Face | None = None
    roll_hi: Face | None = None
    column: Whole = Field(ge=1, le=5)


ORIGINS = Table(
    "origins",
    "Each origin's d100 range and Random Ranks column",
    BOOK,
    FOLDER,
    Origin,
    (covers(D100), unique("origin"), has_all("origin", [name for name in DESCRIBED if name != NORMAL])),
)


def adjusted(origin: str, rolled: Mapping[str, Rank]) -> dict[str, Rank]:
    """The abilities that an origin raises unasked, at their new ranks."""
    return {ability: modified(rolled[ability], ranks) for ability, ranks in _RAISES.get(origin, {}).items()}
