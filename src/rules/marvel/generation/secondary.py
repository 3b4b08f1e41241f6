"""Starting Resources and Popularity."""

from collections.abc import Collection, Sequence

from rules.faserip.ranks import Rank
from rules.marvel.generation import FOLDER, TRANSCRIBED
from rules.marvel.generation.origins import ALIEN, HI_TECH, MUTANT, NORMAL, ROBOT
from rules.marvel.generation.random_ranks import modified
from rules.tables import Key, Row, Table, Whole, has_all, unique

UNROLLED_RESOURCES = {HI_TECH: Rank.GOOD, ALIEN: Rank.POOR, NORMAL: Rank.TYPICAL}
"""The origins that need not roll, and what they have if they don't."""

UNPOPULAR, ACCEPTED, MUTANT_ALLY = "unpopular", "accepted", "mutant-ally"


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


def rolled_resources(origin: str, shift: int, *, hi_tech_from_good: bool = False) -> Rank:
    """Resources after a roll on the Ability Modifier table."""
    keeps_its_start = origin == ALIEN or (origin == HI_TECH and hi_tech_from_good)
    rank = modified(UNROLLED_RESOURCES[origin] if keeps_its_start else Rank.TYPICAL, shift)
    return modified(rank, -1) if origin == MUTANT else rank


def takes_modifiers(origin: str | None, *, everyone: bool) -> bool:
    return origin != NORMAL and (everyone or origin not in (MUTANT, ROBOT))


def reputations(origin: str) -> list[str]:
    """What a player may declare. An alien is unpopular unless declared accepted."""
    return [ACCEPTED if origin == ALIEN else UNPOPULAR, *([] if origin == MUTANT else [MUTANT_ALLY])]


def popularity_items(
    rows: Sequence[PopularityItem],
    origin: str | None,
    identity: str | None,
    reputation: Collection[str] = (),
    *,
    everyone: bool = False,
) -> dict[str, int]:
    """The items that apply, with their points. Their sum is the starting Popularity."""
    keys = [
        {MUTANT: "mutant-or-robot", ROBOT: "mutant-or-robot", NORMAL: "normal-folks"}.get(
            origin or "", "other-origin"
        )
    ]
    if takes_modifiers(origin, everyone=everyone):
        if identity:
            keys.append(f"{identity}-identity")
        if MUTANT_ALLY in reputation:
            keys.append("associates-with-mutants")
        if UNPOPULAR in reputation or (origin == ALIEN and ACCEPTED not in reputation):
            keys.append("generally-unpopular")
    points = {row.key: row.points for row in rows}
    return {key: points.get(key, 0) for key in keys}
