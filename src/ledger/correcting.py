"""From an undo, a redo, an amendment or a late entry to the walk that works it out."""

from collections.abc import Sequence
from typing import NamedTuple

from ledger.aggregates.events.story import Corrected
from ledger.aggregates.journal import Cause, Decision, Place, Play, Revision, Span
from ledger.bulk import collector_paused
from ledger.engine.corrections.aim import Aim, Amending, Inserting, Load, Settling, Undoing
from ledger.engine.corrections.history import History, Stretch, standing_backwards
from ledger.engine.corrections.walk import Walk
from ledger.errors import Refusal
from ledger.inputs import entry_numbers
from ledger.tracking import Tracker

_NOT_ACTIONS = ("init", "undo", "redo")


class Correction(NamedTuple):
    revisions: tuple[Revision, ...]
    events: list[Corrected]
    inserted: Play | None


class Corrector:
    """For the ledger as it stands at `head`."""

    def __init__(self, history: History, head: int, now: Load, tracker: Tracker) -> None:
        self._history, self._head, self._now, self._tracker = history, head, now, tracker

    def correct(self, asked: Decision, settling: Settling) -> Correction:
        if asked.command == "amend":
            return self._amend(asked, settling)
        if asked.command == "redo":
            return self._undo([self._latest_undo()], settling)
        typed = asked.request.get("entry")
        return self._undo(entry_numbers(typed, self._head) if typed else [self._latest_action()], settling)

    def undo_within(self, span: Span, settling: Settling) -> Correction:
        """Undo all that has its place in a part of the story."""
        stretch = self._stretch(span.start[0])
        within = [entry.number for entry in stretch.story if span.holds(entry.place)]
        return self._walk(stretch, Undoing(self._standing(stretch, within)), settling)

    def insert(self, aim: Inserting, settling: Settling) -> Correction:
        return self._walk(self._stretch(aim.place[0]), aim, settling)

    def _undo(self, targets: Sequence[int], settling: Settling) -> Correction:
        if 1 in targets:
            raise Refusal("first-entry", "Entry #1 began the campaign, and can't be undone.")
        stretch = self._stretch(min(targets))
        self._standing(stretch, targets)
        # One that is undone already is undone again, in case what undid it is among these.
        return self._walk(stretch, Undoing(targets), settling)

    def _amend(self, asked: Decision, settling: Settling) -> Correction:
        from ledger.requests.amend import Amend

        if not Amend.model_validate(asked.request).given(asked.why):
            raise Refusal("nothing-to-amend", "Say what to amend.")
        entry = self._history.entry(asked.request["entry"])
        if entry.corrects:
            raise Refusal(
                "amends-a-correction",
                "#{entry} is itself a correction. Undo it, or amend #{target}.",
                entry=entry.number,
                target=entry.revisions[0].target,
            )
        stretch = self._stretch(entry.number)
        self._standing(stretch, [entry.number])
        return self._walk(stretch, Amending(entry.number, asked), settling)

    def _latest_undo(self) -> int:
        for entry in standing_backwards(self._history, self._head):
            if entry.decision.command == "undo":
                return entry.number
        raise Refusal("nothing-to-redo", "There is nothing to redo: no undo is standing.")

    def _latest_action(self) -> int:
        for entry in standing_backwards(self._history, self._head):
            if entry.decision.command not in _NOT_ACTIONS:
                return entry.number
        raise Refusal("nothing-to-undo", "There is nothing to undo.")

    def _standing(self, stretch: Stretch, numbers: Sequence[int]) -> list[int]:
        """Those that are not undone. It is refused if there are none."""
        revisions = stretch.standing_after(self._head + 1)
        if standing := [each for each in numbers if each not in revisions or revisions[each][-1].replaced]:
            return standing
        by = revisions[numbers[0]][-1].correction
        raise Refusal("already-undone", "#{entry} was already undone by #{by}.", entry=numbers[0], by=by)

    def _stretch(self, first: int) -> Stretch:
        with collector_paused():
            return Stretch(self._history, first, self._head, self._now, self._tracker)

    def _walk(self, stretch: Stretch, aim: Aim, settling: Settling) -> Correction:
        with collector_paused():
            events = (walk := Walk(stretch, aim, settling, _decide_again)).run(self._tracker)
        # What was asked for comes first.
        revisions = sorted(walk.versions.revisions.values(), key=lambda each: each.cause != Cause.ASKED)
        return Correction(tuple(revisions), events, walk.inserted)


def _decide_again(play: Play, place: Place, load: Load, amendments: Sequence[Decision] = ()) -> Play:
    from ledger.amending import decide_again

    return decide_again(play, place, load, amendments)
