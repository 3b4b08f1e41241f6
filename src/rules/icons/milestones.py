"""The optional milestones. Open Game Content, usable only under OGL.txt."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import BeforeValidator

from rules import RuleError
from rules.tables import Key, Row, Table, has_all, unique

Milestone: TypeAlias = Literal["minor", "moderate", "major"]
MILESTONES_IN_ORDER: tuple[Milestone, ...] = get_args(Milestone)


class Improvement(StrEnum):
    SPECIALTY = "specialty"
    SPECIALTY_TRADE = "specialty-trade"
    ABILITY_MOVE = "ability-move"
    STUNT = "stunt"
    EXTRA = "extra"
    EXTRA_TRADE = "extra-trade"
    ABILITY = "ability"
    ABILITY_SWAP = "ability-swap"
    ASPECT = "aspect"
    ASPECT_REWRITE = "aspect-rewrite"
    CHALLENGE_DROP = "challenge-drop"
    DETERMINATION = "determination"
    POWER = "power"
    NEW_POWER = "new-power"


class MilestoneRow(Row):
    improvement: Key
    milestone: Annotated[Milestone, BeforeValidator(str.casefold)]


MILESTONES = Table(
    "icons-milestones",
    "Icons: the least milestone that allows each improvement",
    "The designer's optional rules of 2013. The major milestone's options are unconfirmed.",
    "icons",
    MilestoneRow,
    (unique("improvement"), has_all("improvement", tuple(Improvement))),
)


def check_allowed(rows: Sequence[MilestoneRow], improvement: Improvement, milestone: str) -> None:
    """A milestone allows its own options and those of any lesser one."""
    least = next(row.milestone for row in rows if row.improvement == improvement)
    if MILESTONES_IN_ORDER.index(milestone) < MILESTONES_IN_ORDER.index(least):
        raise RuleError(
            "milestone-too-small",
            "That improvement takes a {least} milestone, not a {given} one.",
            least=least,
            given=milestone,
        )
