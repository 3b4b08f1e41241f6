"""The ledger as one viewer may know it. Every report reads through here, and never from the book."""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence, Set
from functools import cached_property
from heapq import merge
from typing import TYPE_CHECKING, TypeVar

from ledger.aggregates import campaign, roster
from ledger.aggregates.character import KIND, SYSTEM
from ledger.aggregates.event import Event
from ledger.aggregates.fields import Value, Values
from ledger.aggregates.journal import Booked, Entry, Play, Span
from ledger.aggregates.registry import as_first_played, replacement
from ledger.book import Book
from ledger.reports.former_names import Names
from projections.calendar import Calendar, Session
from projections.revisions import Revisions
from projections.sidecar import Sidecar
from projections.tables import NameRow, R, SheetRow, in_order

if TYPE_CHECKING:
    from ledger.reports.happenings import Happening
    from ledger.requests import Request

Report = TypeVar("Report", bound=Mapping[str, object])


class Knowledge:
    """The Judge's, from whom nothing is kept. It remembers what it has read, so make one for each use."""

    is_judge = True

    def __init__(self, book: Book) -> None:
        self._book, self._store, self.tracker = book, book.store, book.tracker

    # What may be known. Any other viewer's knowledge overrides these, and only these.

    def judge_only(self, what: str) -> None:
        """Refuse anyone else."""

    def sees_sheet(self, stream: str, then: Values | None = None) -> bool:
        """Whether a character's sheet may be seen now, and as it was `then`."""
        return True

    def heard(self, happening: "Happening", entry: int, beside: Set[str]) -> "Happening | None":
        """What is told of one event, if anything. `beside` has the streams of its whole entry."""
        return happening

    def shown(self, report: Report) -> Report:
        return report

    def said(self, text: str, family: str | None = None) -> str:
        """Typed text, or else the sentence of an event of that family."""
        return text

    def session(self, typed: str) -> Session:
        return self.calendar.named(typed)

    def listings(self) -> Values:
        """The roster in which typed names are looked up."""
        return self.values(roster.STREAM)

    # The campaign now.

    @cached_property
    def _sidecar(self) -> Sidecar:
        """Catching it up is slow, so a receipt that needs nothing from it leaves it behind."""
        return self._book.views()

    @cached_property
    def position(self) -> int:
        """The last entry that is known."""
        return self._sidecar.position

    @cached_property
    def rules(self) -> dict[str, Value]:
        return self.values(campaign.STREAM)

    @property
    def title(self) -> str:
        return self.said(campaign.TITLE.of(self.rules))

    @cached_property
    def everyone(self) -> dict[str, Values]:
        """By stream, in the order added."""
        states = self._sidecar.states(kind=KIND)
        in_turn = sorted(states, key=roster.order_added)
        return {stream: states[stream] for stream in in_turn if SYSTEM.of(states[stream])}

    @cached_property
    def cast(self) -> dict[str, Values]:
        """Everyone whose sheet may be seen."""
        return {stream: values for stream, values in self.everyone.items() if self.sees_sheet(stream)}

    def character(self, typed: str) -> str:
        return roster.find(self.listings(), typed)

    def characters(self, typed: str) -> list[str]:
        """The streams of a comma list, or of `all` the player characters."""
        return roster.find_several(self.listings(), typed, self.character, self.name_of)

    def character_names(self) -> list[str]:
        """Every name and alias."""
        return [listing.name for listing in roster.CHARACTERS.of(self.listings()).values()]

    def name_of(self, stream: str) -> str:
        return next((row.name for row in self.rows(SheetRow, stream=stream)), "")

    def values(self, stream: str) -> dict[str, Value]:
        return self._sidecar.values(stream)

    def states(self, **wanted: object) -> Iterable[Values]:
        return self._sidecar.states(**wanted).values()

    def rehearsed(self, request: "Request", dice: Sequence[int] | None, why: str) -> Sequence[Event]:
        return self._book.write(request, dice=dice, why=why, dry_run=True).events

    # Its history.

    def rows(self, kind: type[R], /, **wanted: object) -> list[R]:
        return self._sidecar.rows(kind, **wanted)

    @cached_property
    def revisions(self) -> Revisions:
        return Revisions(self._sidecar)

    @cached_property
    def calendar(self) -> Calendar:
        return Calendar.of(self._sidecar, self.revisions)

    @cached_property
    def names_as_booked(self) -> Names:
        return Names([row for row in self.rows(NameRow) if row.written == row.entry], self.name_of)

    @cached_property
    def names_as_corrected(self) -> Names:
        return Names(self.revisions.standing(self.rows(NameRow)), self.name_of, self.revisions.place)

    @cached_property
    def replacements(self) -> dict[int, Play]:
        """By entry, what counts in the place of its booked events, if it was revised or put in late."""
        latest = self.revisions.latest
        late = {
            each: as_first_played(self.booked(each)) for each in self.revisions.late if each not in latest
        }
        return late | {
            entry: self.replacement(each.correction, entry) for entry, each in latest.items() if each.replaced
        }

    def replacement(self, correction: int, target: int) -> Play:
        return replacement(self.entry(correction), target)

    def entry(self, number: int) -> Entry:
        return self._store.entry(number)

    def booked(self, number: int) -> Booked:
        return self._store.booked(number)

    def read(self, first: int, last: int) -> Iterator[Booked]:
        return self._store.read(first, last)

    def within(self, span: Span) -> Iterator[Booked]:
        """The entries that have their place in a part of the story, in that order."""
        late = sorted(place for place in self.revisions.late.values() if span.holds(place))
        read = self.read(span.start[0], min(span.stop[0], self.position))
        usual = (each for each in read if not each.entry.after and span.holds(each.entry.place))
        return merge(usual, (self.booked(place[-1]) for place in late), key=lambda each: each.entry.place)

    def events(self, stream: str, versions: Collection[int] | None = None) -> list[Event]:
        return self._store.events(stream) if versions is None else self._store.events_at(stream, versions)

    def values_at(self, stream: str, entry: int | None) -> dict[str, Value]:
        """As booked just after an entry, or the latest."""
        return self._store.load(stream, entry).values

    def as_listed(self, stream: str, values: Values) -> Values:
        """A character's state from another time, in the order in which their sheet lists things."""
        rows = self.rows(SheetRow, stream=stream)
        return in_order(values, json.loads(rows[0].places)) if rows else values
