"""Which entries still count, and what an aggregate's history is once every correction is applied."""

from collections.abc import Iterator
from typing import NamedTuple

from ledger.aggregates.event import Event
from ledger.aggregates.events.story import Corrected
from ledger.aggregates.journal import Cause, Revised, standing_revisions
from ledger.aggregates.registry import replacement
from ledger.book import Book
from ledger.engine.corrections.sheets import restated
from projections.sidecar import Sidecar
from projections.statements import Line, lines_of


class Standing(NamedTuple):
    revisions: dict[int, Revised]
    """By entry, the revision that counts."""
    causes: dict[int, Revised]
    """By entry, the latest revision that was more than upkeep, or that which undid it."""

    @classmethod
    def of(cls, views: Sidecar, entries: str = "1", *parameters: object) -> "Standing":
        """For the entries whose `target` meets an SQL condition. It follows corrections of corrections."""
        rows = views.query(
            f"""WITH RECURSIVE chain AS (
                SELECT * FROM revisions WHERE {entries}
                UNION SELECT revisions.* FROM chain JOIN revisions ON revisions.target = chain.written
            ) SELECT * FROM chain""",
            *parameters,
        )
        standing = standing_revisions(map(Revised._make, rows))
        causes = {
            entry: revised
            for entry, revisions in standing.items()
            for revised in revisions
            if revised.cause != Cause.UPKEEP and revised.replaced == revisions[-1].replaced
        }
        return cls({entry: revisions[-1] for entry, revisions in standing.items()}, causes)

    def counts(self, written: int, entry: int) -> bool:
        """Whether the version of `entry` that `written` wrote is the one that stands."""
        revised = self.revisions.get(entry)
        return (
            written == entry if revised is None else bool(revised.replaced) and revised.correction == written
        )

    def status(self, entry: int) -> str:
        return made_it(self.causes[entry]) if entry in self.causes else "standing"


def made_it(revised: Revised) -> str:
    """What a correction did to an entry."""
    return "undone" if not revised.replaced else "amended" if revised.cause == Cause.ASKED else "reworked"


class Corrections:
    """The whole ledger as corrected, one aggregate at a time."""

    def __init__(self, book: Book) -> None:
        views = book.views()
        self._store, self._last = book.store, views.position
        self.standing = Standing.of(views)
        self.replacements = {
            target: replacement(book.store.entry(revised.correction), target)
            for target, revised in self.standing.revisions.items()
            if revised.replaced
        }

    def lines(self, stream: str) -> Iterator[Line]:
        """Each change to the stream's numbers, had no mistake been made."""
        return (Line._make(row) for event in self._events(stream) for row in lines_of(event))

    def _events(self, stream: str) -> Iterator[Event]:
        booked = [
            event
            for event in self._store.events(stream)
            if event.entry <= self._last
            and event.entry not in self.standing.revisions
            and type(event) is not Corrected
        ]
        replaced = [
            event for play in self.replacements.values() for event in play.events if event.stream == stream
        ]
        return restated(sorted([*booked, *replaced], key=lambda event: event.entry))
