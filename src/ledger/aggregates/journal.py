"""The journal aggregate: one stream whose version is the entry number."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ledger.aggregates.event import Event, Frozen, Stored
from ledger.aggregates.roll import Die
from ledger.aggregates.steps import Need

STREAM = "journal"


class Decision(Frozen):
    """What was asked of one command, with all that it takes to decide it again."""

    command: str
    request: dict[str, Any] = {}
    why: str | None = None
    dice: tuple[Die, ...] = ()
    seed: int | None = None
    """The seed of any choices that the ledger made by itself."""
    names: dict[str, str] = {}
    """The stream that each typed name meant at the time."""
    needs: dict[str, Need] = {}
    """By stream, what it relied on after that stream's last event in the entry."""
    reworked_unasked: bool | None = None
    """It happens whatever the sheets hold, as time passes, so a correction works it out again unasked."""
    warnings: tuple[str, ...] = ()


class PackedEvent(Frozen):
    """An event kept inside a correction. It belongs to no stream's history."""

    topic: str
    state: dict[str, Any]


class Revision(Frozen):
    """What an earlier entry is to count as from now on: another decision, or with none, nothing."""

    target: int
    decision: Decision | None = None
    events: tuple[PackedEvent, ...] = ()


class Entry(Stored):
    topic = "entry.v1"

    seal: str | None = None
    by: str
    at: str
    """Real time, in UTC."""
    clock: int
    """Game time, in turns."""
    decision: Decision
    events: tuple[tuple[str, int], ...] = ()
    """The stream and version of each of its events, in order."""
    summary: str | None = None
    """A correction's own sentence."""
    revisions: tuple[Revision, ...] = ()
    """A correction's target first, then whatever it reworked or dropped."""

    @property
    def number(self) -> int:
        return self.version


class Booked(NamedTuple):
    """An entry with its events, as it was written."""

    entry: Entry
    events: Sequence[Event]


class Play(NamedTuple):
    """A decision and its events, at their place in the story."""

    number: int
    decision: Decision
    events: Sequence[Event]


class Revised(NamedTuple):
    """One revision, without its contents."""

    correction: int
    target: int
    replaced: bool
    aimed: bool
    """Whether it is the correction's own target, rather than something that followed from it."""


def revised_by(entry: Entry) -> list[Revised]:
    return [
        Revised(entry.number, each.target, each.decision is not None, index == 0)
        for index, each in enumerate(entry.revisions)
    ]


def standing_revisions(revisions: Iterable[Revised]) -> dict[int, Revised]:
    """By target, the revision that counts: the latest one from a correction that is not itself undone."""
    standing: dict[int, Revised] = {}
    for revised in sorted(revisions, reverse=True):
        if revised.correction not in standing:
            standing.setdefault(revised.target, revised)
    return standing


def story_of(events: Iterable[Event], most: int = 3) -> str:
    """An entry's first few sentences."""
    sentences = [event.text for event in events if event.text]
    return " ".join(sentences[:most]) + (" …" if len(sentences) > most else "")
