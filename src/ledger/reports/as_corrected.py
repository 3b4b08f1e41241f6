"""History as it would be had no mistake been made."""

from collections.abc import Iterator

from ledger.aggregates.event import Event
from ledger.aggregates.fields import Values
from ledger.aggregates.journal import Entry, Play
from ledger.aggregates.state import State
from ledger.engine.corrections.sheets import Sheets, restated
from ledger.reports.knowledge import Knowledge


def plays(
    known: Knowledge, first: int, last: int, *, as_booked: bool = False
) -> Iterator[tuple[Entry, Play]]:
    """Each entry that is part of the story, with the play that it counts as."""
    for entry, events in known.read(first, last):
        if as_booked or known.revisions.counts(entry.number, entry.number):
            yield entry, Play(entry.number, entry.decision, events)
        elif (revised := known.revisions.latest.get(entry.number)) and revised.replaced:
            yield entry, known.replacement(revised.correction, entry.number)


def corrected_events(known: Knowledge, stream: str) -> Iterator[Event]:
    """One aggregate's events, with the outcomes that they now have."""
    booked = [
        event
        for event in known.events(stream)
        if event.entry <= known.position and known.revisions.counts(event.entry, event.entry)
    ]
    replaced = [
        event for play in known.replacements.values() for event in play.events if event.stream == stream
    ]
    return restated(sorted([*booked, *replaced], key=lambda event: event.entry))


class CorrectedSheets:
    """Aggregates as they stood at entries from `first` on. Ask for them in order."""

    def __init__(self, known: Knowledge, first: int) -> None:
        # What was booked before `first` is right as it is, unless a later correction reaches behind it.
        for revised in reversed(known.revisions.every):
            if revised.correction >= first:
                first = min(first, revised.target)
        self._sheets = Sheets(lambda stream: State.model_construct(values=known.values_at(stream, first - 1)))
        self._plays = (play for _, play in plays(known, first, known.position))
        self._next = next(self._plays, None)

    def values_at(self, stream: str, entry: int) -> Values:
        while self._next and self._next.number <= entry:
            self._sheets.run(self._next)
            self._next = next(self._plays, None)
        return self._sheets[stream]
