"""The five origins, the Normal Folks, and what each does to the abilities, Resources and Popularity."""

from collections.abc import Collection, Mapping, Sequence
from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import BeforeValidator, Field

from rules.faserip.ranks import Rank
from rules.marvel.generation import BOOK, D100, FOLDER, TRANSCRIBED
from rules.marvel.generation.random_ranks import modified
from rules.tables import Face, Key, Row, Table, Whole, covers, has_all, unique

Name: TypeAlias = Literal["altered-human", "mutant", "hi-tech", "robot", "alien", "normal"]
ALTERED_HUMAN, MUTANT, HI_TECH, ROBOT, ALIEN, NORMAL = NAMES = get_args(Name)
NATURES = {
    MUTANT: "Mutant detectors and nullifiers work on them.",
    HI_TECH: "Their powers work only with their equipment.",
    ROBOT: "They heal normally, and can be reactivated at 0 Karma.",
}
_RAISES = {MUTANT: {"endurance": 1}, HI_TECH: {"reason": 2}}
UNROLLED_RESOURCES = {HI_TECH: Rank.GOOD, ALIEN: Rank.POOR, NORMAL: Rank.TYPICAL}
"""The origins that need not roll, and what they have if they don't."""
UNPOPULAR, ACCEPTED, MUTANT_ALLY = "unpopular", "accepted", "mutant-ally"


class Origin(Row):
    origin: Annotated[Name, BeforeValidator(lambda cell: "-".join(cell.casefold().split()))]
    roll_lo: Face | None = None
    roll_hi: Face | None = None
    column: Whole = Field(ge=1, le=5)


ORIGINS = Table(
    "origins",
    "Each origin's d100 range and Random Ranks column",
    BOOK,
    FOLDER,
    Origin,
    (covers(D100), unique("origin"), has_all("origin", [name for name in NAMES if name != NORMAL])),
)


class PopularityItem(Row):
    key: Key
    points: Whole


_ITEMS = (
    "mutant-or-robot",
    "other-origin",
    "public-identity",
    "secret-identity",
    "associates-with-mutants",
    "generally-unpopular",
)
STARTING_POPULARITY = Table(
    "starting-popularity",
    "The items that add up to a new character's Popularity",
    f"{TRANSCRIBED} The row for Normal Folks is a ruling.",
    FOLDER,
    PopularityItem,
    (unique("key"), has_all("key", _ITEMS)),
)


def adjusted(origin: str, rolled: Mapping[str, Rank], chosen: str | None = None) -> dict[str, Rank]:
    """The abilities that an origin raises, at their new ranks. An altered human has `chosen` theirs."""
    raises = {chosen: 1} if chosen else _RAISES.get(origin, {})
    return {ability: modified(rolled[ability], ranks) for ability, ranks in raises.items()}


def rolled_resources(origin: str, shift: int, *, hi_tech_from_good: bool = False) -> Rank:
    """Resources after a roll on the Ability Modifier table."""
    keeps_its_start = origin == ALIEN or (origin == HI_TECH and hi_tech_from_good)
    rank = modified(UNROLLED_RESOURCES[origin] if keeps_its_start else Rank.TYPICAL, shift)
    return modified(rank, -1) if origin == MUTANT else rank


def bought_resources(origin: str, bought: Rank) -> Rank:
    if not bought:
        return UNROLLED_RESOURCES.get(origin, bought)
    return modified(bought, -1) if origin == MUTANT else bought


def takes_modifiers(origin: str, whose: str) -> bool:
    """`whose` is the setting `popularity.identity`."""
    return origin != NORMAL and (whose == "everyone" or origin not in (MUTANT, ROBOT))


def reputations(origin: str) -> list[str]:
    """What a player may declare. An alien is unpopular unless declared accepted."""
    return [ACCEPTED if origin == ALIEN else UNPOPULAR, *([] if origin == MUTANT else [MUTANT_ALLY])]


def popularity_items(
    rows: Sequence[PopularityItem], origin: str, identity: str | None, reputation: Collection[str], whose: str
) -> dict[str, int]:
    """The items that apply, with their points. Their sum is the starting Popularity."""
    bases = {MUTANT: "mutant-or-robot", ROBOT: "mutant-or-robot", NORMAL: "normal-folks"}
    modifiers = {
        f"{identity}-identity": bool(identity),
        "associates-with-mutants": MUTANT_ALLY in reputation,
        "generally-unpopular": UNPOPULAR in reputation or (origin == ALIEN and ACCEPTED not in reputation),
    }
    keys = [key for key, applies in modifiers.items() if applies and takes_modifiers(origin, whose)]
    points = {row.key: row.points for row in rows}
    return {key: points.get(key, 0) for key in (bases.get(origin, "other-origin"), *keys)}
