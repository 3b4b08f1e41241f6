"""The part of the journal that a correction has to look at."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Protocol

from ledger.aggregates.event import Event
from ledger.aggregates.journal import Booked, Entry, Play, Revised, revised_by
from ledger.aggregates.registry import replacement
from ledger.tracking import Tracker


class History(Protocol):
    def entry(self, number: int) -> Entry: ...

    def backwards(self, last: int) -> Iterator[Entry]: ...

    def read(self, first: int, last: int) -> Iterator[Booked]: ...


def reach_back(history: History, target: int, head: int, tracker: Tracker) -> list[Booked]:
    """Every entry from the target on, and from earlier if a correction among them reaches behind it.

    The state just before the first of these owes nothing to any later entry, so a walk can start there.
    """
    stretch: list[Booked] = []
    first, last = target, head
    while first <= last:
        earlier = list(tracker(history.read(first, last), last - first + 1, "Reading back"))
        stretch = earlier + stretch
        targets = [revision.target for booked in earlier for revision in booked.entry.revisions]
        first, last = min([first, *targets]), first - 1
    return stretch


def by_stream(stretch: Iterable[Booked]) -> dict[str, list[Event]]:
    """The events that changed something."""
    changing: dict[str, list[Event]] = {}
    for _, events in stretch:
        for event in events:
            if event.changes:
                changing.setdefault(event.stream, []).append(event)
    return changing


def revisions_in(stretch: Iterable[Booked]) -> list[Revised]:
    return [revised for booked in stretch for revised in revised_by(booked.entry)]


def standing_plays(stretch: list[Booked], standing: Mapping[int, Revised]) -> Iterator[Play]:
    """Each entry as it now counts. Corrections, and what they removed, are left out."""
    first = stretch[0].entry.number
    for entry, events in stretch:
        revised = standing.get(entry.number)
        if revised is None and not entry.revisions:
            yield Play(entry.number, entry.decision, events)
        elif revised and revised.replaced:
            yield replacement(stretch[revised.correction - first].entry, entry.number)


def standing_backwards(history: History, head: int) -> Iterator[Entry]:
    """The entries that still count, corrections among them, latest first."""
    replaced: dict[int, bool] = {}
    for entry in history.backwards(head):
        if not replaced.get(entry.number, True):
            continue
        # An amendment that a later correction has wholly overridden no longer does anything.
        effective = [revised for revised in revised_by(entry) if revised.target not in replaced]
        replaced.update((revised.target, revised.replaced) for revised in effective)
        if effective or not entry.revisions:
            yield entry
