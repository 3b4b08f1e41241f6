"""History as it would be had no mistake been made."""

import sys
from collections.abc import Iterator

from ledger.aggregates.event import Event
from ledger.aggregates.fields import Values
from ledger.aggregates.journal import Entry, Place, Play, Span
from ledger.aggregates.registry import as_first_played
from ledger.aggregates.state import State
from ledger.engine.corrections.sheets import Sheets
from ledger.reports.knowledge import Knowledge


def corrected_events(known: Knowledge, stream: str) -> Iterator[Event]:
    """One aggregate's events, with the outcomes that they now have."""
    revisions, replacements = known.revisions, known.replacements
    booked = [
        event
        for event in known.events(stream)
        if event.entry <= known.position
        and revisions.counts(event.entry, event.entry)
        and event.entry not in replacements
    ]
    replaced = [event for play in replacements.values() for event in play.events if event.stream == stream]
    in_order = sorted([*booked, *replaced], key=lambda event: revisions.place(event.entry))
    return iter(known.accounts(stream, map(Sheets(lambda _: State.model_construct()).restated, in_order)))


class Retelling:
    """The story from some place on, with every number as it now stands. It only moves forward."""

    def __init__(self, known: Knowledge, start: Place) -> None:
        first = known.revisions.settled_before(start[0])
        self._sheets = Sheets(lambda stream: State.model_construct(values=known.values_at(stream, first - 1)))
        self._known = known
        self._place: Place = (first - 1, sys.maxsize)
        self._plays = _plays(known, Span((first,)))
        self._next = next(self._plays, None)

    def through(self, span: Span) -> Iterator[tuple[Entry, Play]]:
        while self._next and self._next[0].place < span.stop:
            (entry, play), self._next = self._next, next(self._plays, None)
            events = [self._sheets.restated(event) for event in play.events]
            self._place = entry.place
            if span.holds(entry.place):
                yield entry, play._replace(events=events)

    def move_to(self, place: Place) -> None:
        """To just before it."""
        for _ in self.through(Span(stop=place)):
            pass

    def values(self, stream: str) -> Values:
        """What may be read of an aggregate, as far as the story has come."""
        return self._known.readable(stream, self._sheets[stream], self._place)


def _plays(known: Knowledge, span: Span) -> Iterator[tuple[Entry, Play]]:
    """Each entry that is part of the story, with the play that it counts as."""
    for booked in known.within(span):
        number = booked.entry.number
        if known.revisions.counts(number, number):
            yield booked.entry, as_first_played(booked)
        elif (revised := known.revisions.latest.get(number)) and revised.replaced:
            yield booked.entry, known.replacement(revised.correction, number)
