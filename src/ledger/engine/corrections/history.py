"""The part of the journal that a correction has to look at."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Protocol

from ledger.aggregates.event import Event
from ledger.aggregates.journal import Booked, Decision, Entry, Play, Revised, revised_by, standing_revisions
from ledger.aggregates.registry import as_first_played, replacement
from ledger.aggregates.state import State, unfold
from ledger.tracking import Tracker


class History(Protocol):
    def entry(self, number: int) -> Entry: ...

    def backwards(self, last: int) -> Iterator[Entry]: ...

    def read(self, first: int, last: int) -> Iterator[Booked]: ...


class Stretch:
    """Every entry from a number on, and from earlier if one among them reaches behind it.

    The state just before the first of these owes nothing to any later entry, so a walk can start there.
    """

    def __init__(
        self, history: History, first: int, head: int, now: Callable[[str], State], tracker: Tracker
    ) -> None:
        self.now, self.head = now, head
        self._entries: list[Booked] = []
        last = head
        while first <= last:
            earlier = list(tracker(history.read(first, last), last - first + 1, "Reading back"))
            self._entries = earlier + self._entries
            first, last = min(booked.entry.reach for booked in earlier), first - 1
        self.story = sorted(
            (entry for entry, _ in self._entries if not entry.corrects), key=lambda entry: entry.place
        )
        """Those that are not corrections, in the order in which they count."""
        self.revisions = [revised for booked in self._entries for revised in revised_by(booked.entry)]
        self.changes: dict[str, list[Event]] = {}
        for event in (event for _, events in self._entries for event in events if event.changes):
            self.changes.setdefault(event.stream, []).append(event)
        self.standing_after = cache(self._standing_after)

    def __getitem__(self, number: int) -> Booked:
        return self._entries[number - self._entries[0].entry.number]

    def booked_before(self, stream: str, number: int = 0) -> State:
        """An aggregate as it was booked just before an entry, or before the whole stretch."""
        return unfold(
            self.now(stream), [each for each in self.changes.get(stream, ()) if each.entry >= number]
        )

    def version(self, number: int, revisions: Sequence[Revised]) -> Play | None:
        """An entry as the last of these revisions left it, or with none, as it was written."""
        if not revisions:
            return as_first_played(self[number])
        return replacement(self[revisions[-1].correction].entry, number) if revisions[-1].replaced else None

    def plays(self, standing: Mapping[int, Sequence[Revised]]) -> Iterator[tuple[Entry, Play | None]]:
        return ((entry, self.version(entry.number, standing.get(entry.number, ()))) for entry in self.story)

    def asked(self, revised: Revised) -> Decision:
        return self[revised.correction].entry.decision

    def sound_part(self, revisions: list[Revised]) -> list[Revised]:
        """These revisions of one entry, up to the last that was built on just those before it."""
        for count in range(len(revisions), 0, -1):
            last = revisions[count - 1]
            if self.standing_after(last.correction)[last.target] == revisions[:count]:
                return revisions[:count]
        return []

    def _standing_after(self, number: int) -> dict[int, list[Revised]]:
        return standing_revisions(each for each in self.revisions if each.correction <= number)


def standing_backwards(history: History, head: int) -> Iterator[Entry]:
    """The entries that still count, corrections among them, latest first."""
    counts: dict[int, bool] = {}
    for entry in history.backwards(head):
        if not counts.get(entry.number, True):
            continue
        revisions = revised_by(entry)
        for revised in revisions:
            counts.setdefault(revised.target, revised.replaced)
        # The amendment of an entry that has since been undone no longer does anything.
        if not entry.corrects or counts[revisions[0].target] == revisions[0].replaced:
            yield entry
