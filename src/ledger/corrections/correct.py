"""Working out one correction: what it revises, and what that does to each sheet."""

from collections.abc import Callable
from typing import NamedTuple

from ledger.aggregates.character import NAME
from ledger.aggregates.event import Corrected, Event
from ledger.aggregates.journal import Booked, Play, Revised, Revision, standing_revisions, story_of
from ledger.aggregates.registry import revision_to
from ledger.aggregates.state import State, unfold
from ledger.bulk import collector_paused
from ledger.corrections.conflicts import Conflict, Conflicts, conflict
from ledger.corrections.history import History, by_stream, reach_back, revisions_in, standing_plays
from ledger.corrections.requests import Amend, Correction
from ledger.corrections.sameness import sentences, stands_unasked
from ledger.corrections.walk import Sheets
from ledger.errors import Refusal
from ledger.names import listed
from ledger.tracking import Tracker

DecideAgain = Callable[..., Play]
"""See `ledger.commands.deciding.decide_again`. Passed in, so that most undos need no rules."""


class Worked(NamedTuple):
    summary: str
    revisions: tuple[Revision, ...]
    events: list[Event]


@collector_paused()
def correct(
    history: History,
    head: int,
    now: Callable[[str], State],
    request: Correction,
    decide_again: DecideAgain,
    tracker: Tracker,
) -> Worked:
    target = request.aim(history, head).number
    stretch = reach_back(history, target, head, tracker)
    return _Walk(stretch, now, request, target, decide_again).worked(tracker)


class _Walk:
    def __init__(
        self,
        stretch: list[Booked],
        now: Callable[[str], State],
        request: Correction,
        target: int,
        decide_again: DecideAgain,
    ) -> None:
        self._stretch, self._now, self._request, self._target = stretch, now, request, target
        self._decide_again = decide_again
        self._first, self._number = stretch[0].entry.number, stretch[-1].entry.number + 1
        self._booked = by_stream(stretch)
        self._sheets = Sheets(lambda stream: unfold(now(stream), self._booked.get(stream, ())))
        self._revisions: dict[int, Play | None] = {target: None}
        self._conflicts: list[Conflict] = []
        self._reworked: list[int] = []
        self._touched: dict[str, None] = {}

    def worked(self, tracker: Tracker) -> Worked:
        revisions = revisions_in(self._stretch)
        standing = standing_revisions(revisions)
        if (revised := standing.get(self._target)) and not revised.replaced:
            by = revised.correction
            raise Refusal(f"#{self._target} was already undone by #{by}. `hero undo {by}` brings it back.")
        was = self._story_of_target(standing)
        if not isinstance(self._request, Amend):
            standing = standing_revisions([*revisions, Revised(self._number, self._target, False, True)])
        for play in tracker(standing_plays(self._stretch, standing), len(self._stretch), "Correcting"):
            if play.number == self._target and isinstance(self._request, Amend):
                play = self._amended(play, self._request)
            self._step(play)
        if self._conflicts and not self._request.cascade:
            raise Conflicts(self._conflicts, self._request.words(self._target), reworked=self._request.rework)
        packed = tuple(
            revision_to(play) if play else Revision(target=number) for number, play in self._revisions.items()
        )
        return Worked(self._summary(was), packed, self._differences())

    def _amended(self, play: Play, amend: Amend) -> Play:
        if amend.reason is not None:
            play = play._replace(decision=play.decision.model_copy(update={"why": amend.reason or None}))
        if amend.changes_outcome:
            try:
                play = self._decide_again(
                    play,
                    self._sheets.state,
                    faces=amend.dice,
                    amount=amend.amount,
                    character=amend.character,
                    target=amend.target,
                )
            except Refusal as refusal:
                where = f"#{play.number} can't be amended that way. As things stood then:"
                raise Refusal(f"{where} {refusal}") from refusal
            if amend.dice is not None and not play.decision.dice:
                raise Refusal(f"#{play.number} uses no dice, so it has none to amend.")
        self._revisions[play.number] = play
        return play

    def _step(self, play: Play) -> None:
        if (unmet := self._sheets.run(play)) is not None:
            self._revisions[play.number] = again = self._again(play, conflict(play, *unmet, self._name_of))
            if again:
                play = again
                self._sheets.run(play)
        self._touched.update(dict.fromkeys(event.stream for event in play.events))

    def _again(self, play: Play, found: Conflict) -> Play | None:
        """The entry decided afresh, if that may stand. Otherwise it is a conflict."""
        try:
            again = self._decide_again(play, self._sheets.state)
        except Refusal:
            self._conflicts.append(found._replace(reworkable=False))
            return None
        needs_asking = not stands_unasked(play, again)
        if needs_asking and not self._request.rework:
            self._conflicts.append(found)
            return None
        if needs_asking or sentences(again) != sentences(play):
            self._reworked.append(play.number)
        return again

    def _differences(self) -> list[Event]:
        events: list[Event] = []
        for stream in {**self._booked, **self._touched}:
            old, new = self._now(stream).values, self._sheets[stream]
            changes = {
                key: (old.get(key), new.get(key)) for key in {**old, **new} if old.get(key) != new.get(key)
            }
            if changes:
                text = f"{'Amendment' if isinstance(self._request, Amend) else 'Undo'} of #{self._target}."
                events.append(Corrected(stream=stream, entry=self._number, text=text, changes=changes))
        return events

    def _story_of_target(self, standing: dict[int, Revised]) -> str:
        plays = (play for play in standing_plays(self._stretch, standing) if play.number >= self._target)
        return story_of(next((play.events for play in plays), ()))

    def _summary(self, was: str) -> str:
        amended = self._revisions[self._target]
        if amended:
            said = [f"Amended #{self._target}, which now reads: {story_of(amended.events)}"]
        elif undone := self._stretch[self._target - self._first].entry.revisions:
            said = [f"Reversed #{self._target}, the correction of #{undone[0].target}."]
        else:
            said = [f"Undid #{self._target}: {was}"]
        for verb, numbers in (
            ("Reworked", self._reworked),
            ("Dropped", [each.entry for each in self._conflicts]),
        ):
            if numbers:
                said.append(f"{verb} {listed(f'#{number}' for number in numbers)}.")
        return " ".join(said)

    def _name_of(self, stream: str) -> str:
        return NAME.of(self._sheets[stream]) or NAME.of(self._now(stream).values) or "That character"
