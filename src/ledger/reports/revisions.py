"""Which entries still count, once every correction is applied."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias, TypeVar

from ledger.aggregates.journal import Cause, Revised, standing_revisions
from projections.tables import AdvanceRow, MentionRow, NameRow, RevisionRow, RollRow, SessionRow

Status: TypeAlias = Literal["standing", "undone", "amended", "reworked"]
Revisable = TypeVar("Revisable", AdvanceRow, MentionRow, NameRow, RollRow, SessionRow)


class Revisions:
    def __init__(self, rows: Sequence[RevisionRow]) -> None:
        self.every = [Revised(row.written, row.target, bool(row.replaced), Cause(row.cause)) for row in rows]
        self._corrections = {row.written for row in rows}
        standing = standing_revisions(self.every)
        self.latest = {entry: revisions[-1] for entry, revisions in standing.items()}
        """By entry, the revision that counts."""
        self.causes = {
            entry: revised
            for entry, revisions in standing.items()
            for revised in revisions
            if revised.cause != Cause.UPKEEP and revised.replaced == revisions[-1].replaced
        }
        """By entry, the latest revision that was more than upkeep, or that which undid it."""

    def counts(self, written: int, entry: int) -> bool:
        """Whether the version of `entry` that `written` wrote is part of the story. A correction is not."""
        if revised := self.latest.get(entry):
            return revised.replaced and revised.correction == written
        return written == entry and entry not in self._corrections

    def standing(self, rows: Iterable[Revisable]) -> list[Revisable]:
        """The rows that count, in the story's order."""
        return sorted((row for row in rows if self.counts(row.written, row.entry)), key=lambda row: row.entry)

    def status(self, entry: int) -> Status:
        return made_it(self.causes[entry]) if entry in self.causes else "standing"


def made_it(revised: Revised) -> Status:
    """What a correction did to an entry."""
    return "undone" if not revised.replaced else "amended" if revised.cause == Cause.ASKED else "reworked"
