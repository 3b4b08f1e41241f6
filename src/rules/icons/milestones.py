"""The optional milestones. Open Game Content, usable only under OGL.txt."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import BeforeValidator

from rules import RuleError
from rules.tables import Key, Row, Table, has_all, unique

Milestone: TypeAlias = Literal["minor", "moderate", "major"]
MILESTONES_IN_ORDER: tuple[Milestone, ...] = get_args(Milestone)

_OneLevel: TypeAlias = Literal["specialty", "ability-move", "ability", "determination", "power"]
_Trade: TypeAlias = Literal["specialty-trade", "extra-trade", "ability-swap", "aspect-rewrite"]
Improvement: TypeAlias = Literal[_OneLevel, _Trade, "stunt", "extra", "aspect", "challenge-drop", "new-power"]


class MilestoneRow(Row):
    improvement: Key
    milestone: Annotated[Milestone, BeforeValidator(str.casefold)]


MILESTONES = Table(
    "icons-milestones",
    "Icons: the least milestone that allows each improvement",
    "The designer's optional rules of 2013. The major milestone's options are unconfirmed.",
    "icons",
    MilestoneRow,
    (unique("improvement"), has_all("improvement", get_args(Improvement))),
)


def check_allowed(rows: Sequence[MilestoneRow], improvement: str, milestone: str, levels: int) -> None:
    """A milestone allows its own options and those of any lesser one."""
    least = next(row.milestone for row in rows if row.improvement == improvement)
    if MILESTONES_IN_ORDER.index(milestone) < MILESTONES_IN_ORDER.index(least):
        raise RuleError(
            "milestone-too-small",
            "That improvement takes a {least} milestone, not a {given} one.",
            least=least,
            given=milestone,
        )
    if levels > 1 and improvement in get_args(_OneLevel):
        raise RuleError("milestone-of-one-level", "A milestone raises a trait by one level.")
