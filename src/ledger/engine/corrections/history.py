"""The part of the journal that a correction has to look at."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Protocol

from ledger.aggregates.event import Event
from ledger.aggregates.journal import Booked, Decision, Entry, Play, Revised, revised_by, standing_revisions
from ledger.aggregates.registry import replacement
from ledger.tracking import Tracker


class History(Protocol):
    def entry(self, number: int) -> Entry: ...

    def backwards(self, last: int) -> Iterator[Entry]: ...

    def read(self, first: int, last: int) -> Iterator[Booked]: ...


class Stretch:
    """Every entry from a target on, and from earlier if a correction among them reaches behind it.

    The state just before the first of these owes nothing to any later entry, so a walk can start there.
    """

    def __init__(self, history: History, target: int, head: int, tracker: Tracker) -> None:
        self.entries: list[Booked] = []
        first, last = target, head
        while first <= last:
            earlier = list(tracker(history.read(first, last), last - first + 1, "Reading back"))
            self.entries = earlier + self.entries
            targets = [revision.target for booked in earlier for revision in booked.entry.revisions]
            first, last = min([first, *targets]), first - 1
        self.revisions = [revised for booked in self.entries for revised in revised_by(booked.entry)]
        self.standing_after = cache(self._standing_after)

    def __getitem__(self, number: int) -> Booked:
        return self.entries[number - self.entries[0].entry.number]

    def changes_by_stream(self) -> dict[str, list[Event]]:
        changing: dict[str, list[Event]] = {}
        for _, events in self.entries:
            for event in events:
                if event.changes:
                    changing.setdefault(event.stream, []).append(event)
        return changing

    def version(self, number: int, revisions: Sequence[Revised]) -> Play | None:
        """An entry as the last of these revisions left it, or with none, as it was written."""
        if not revisions:
            return Play(number, self[number].entry.decision, self[number].events)
        return replacement(self[revisions[-1].correction].entry, number) if revisions[-1].replaced else None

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
        if not revisions or counts[revisions[0].target] == revisions[0].replaced:
            yield entry
