"""Working out one correction: what it revises, and what that does to each sheet."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from ledger.aggregates.events.story import Corrected
from ledger.aggregates.journal import Cause, Decision, Play, Revised, Revision, standing_revisions
from ledger.aggregates.registry import packed
from ledger.aggregates.state import State, unfold
from ledger.aggregates.steps import Unmet
from ledger.engine.corrections.history import Stretch
from ledger.engine.corrections.sameness import comes_out_the_same, stands_unasked
from ledger.engine.corrections.sheets import Sheets
from ledger.errors import Refusal
from ledger.tracking import Tracker


class DecideAgain(Protocol):
    """Gives an entry on other sheets, with these amendments. It is passed in, so most undos need no rules."""

    def __call__(
        self, play: Play, load: Callable[[str], State], amendments: Sequence[Decision] = ()
    ) -> Play: ...


class Aim(NamedTuple):
    """What a correction is to do."""

    target: int
    amendment: Decision | None
    """None to undo the target."""
    rework: bool
    cascade: bool


class Obstacle(NamedTuple):
    """An entry that would no longer make sense."""

    play: Play
    unmet: tuple[str, Unmet] | None
    """What it relied on, and in which stream."""
    refusal: Refusal | None
    """Why it can't be decided again, if it can't."""


class Obstructed(Refusal):
    def __init__(self, aim: Aim, obstacles: Sequence[Obstacle]) -> None:
        super().__init__("conflicts", "Later entries would no longer make sense, so nothing was changed.")
        self.aim, self.obstacles = aim, obstacles


class Walk:
    """Goes back to the start of a stretch, and runs the steps of each entry as it is now to count."""

    def __init__(self, stretch: Stretch, now: Callable[[str], State], aim: Aim, again: DecideAgain) -> None:
        self._stretch, self._now, self._aim, self._decide_again = stretch, now, aim, again
        self._number = stretch.entries[-1].entry.number + 1
        self._booked = stretch.changes_by_stream()
        self._sheets = Sheets(lambda stream: unfold(now(stream), self._booked.get(stream, ())))
        self._touched = dict.fromkeys(self._booked)
        self._before = self._after = stretch.standing_after(self._number)
        self._revisions: dict[int, Revision] = {}
        self._obstacles: list[Obstacle] = []

    def run(self, tracker: Tracker) -> tuple[tuple[Revision, ...], list[Corrected]]:
        target, entries = self._aim.target, self._stretch.entries
        if undone := [each for each in self._before.get(target, ())[-1:] if not each.replaced]:
            by = undone[0].correction
            raise Refusal("already-undone", "#{entry} was already undone by #{by}.", entry=target, by=by)
        self._revise(target, None, Cause.ASKED)
        if not self._aim.amendment:
            undoing = Revised(self._number, target, False, Cause.ASKED)
            self._after = standing_revisions([*self._stretch.revisions, undoing])
        for entry, _ in tracker(entries, len(entries), "Correcting"):
            if not entry.revisions and (play := self._version_of(entry.number)):
                self._take(play)
        if self._obstacles and not self._aim.cascade:
            raise Obstructed(self._aim, self._obstacles)
        return tuple(self._revisions.values()), self._differences()

    def _version_of(self, number: int) -> Play | None:
        """An entry is its original with each amendment that stands, unless something that stands undid it."""
        revisions = self._after.get(number, [])
        if revisions != self._before.get(number, []):
            return self._put_together(number, revisions)
        play = self._stretch.version(number, revisions)
        if play and number == self._aim.target and self._aim.amendment:
            return self._amended(play, self._aim.amendment)
        return play

    def _put_together(self, number: int, revisions: list[Revised]) -> Play | None:
        """For an entry that has gained or lost a revision, perhaps from beneath later ones."""
        if any(not each.replaced and each.cause != Cause.UPKEEP for each in revisions):
            return self._revise(number, None, Cause.UPKEEP) if revisions[-1].replaced else None
        sound = self._stretch.sound_part(revisions)
        play = self._stretch.version(number, sound)
        if play is None or sound == revisions:
            return play
        if asked := [
            self._stretch.asked(each) for each in revisions[len(sound) :] if each.cause == Cause.ASKED
        ]:
            try:
                play = self._decide_again(play, self._sheets.state, asked)
            except Refusal as refusal:
                return self._obstruct(Obstacle(play, None, refusal))
        return self._revise(number, play, Cause.UPKEEP)

    def _amended(self, play: Play, amendment: Decision) -> Play | None:
        try:
            amended = self._decide_again(play, self._sheets.state, [amendment])
        except Refusal as refusal:
            raise Refusal(
                "cannot-amend",
                "#{entry} can't be amended that way. As things stood then: {cause}",
                entry=play.number,
                cause=str(refusal),
            ) from refusal
        return self._revise(play.number, amended, Cause.ASKED)

    def _take(self, play: Play) -> None:
        if unmet := self._sheets.run(play):
            if not (again := self._afresh(play, unmet)):
                return
            self._sheets.run(play := again)
        self._touched.update(dict.fromkeys(event.stream for event in play.events))

    def _afresh(self, play: Play, unmet: tuple[str, Unmet]) -> Play | None:
        """The entry decided again, if that may stand."""
        try:
            again = self._decide_again(play, self._sheets.state)
        except Refusal as refusal:
            return self._obstruct(Obstacle(play, unmet, refusal))
        until_now = self._stretch.version(play.number, self._before.get(play.number, []))
        known = [play, *filter(None, [until_now])]
        if any(comes_out_the_same(each, again) for each in known):
            return self._revise(play.number, again, Cause.UPKEEP)
        if self._aim.rework or any(stands_unasked(each, again) for each in known):
            return self._revise(play.number, again, Cause.CONFLICT)
        return self._obstruct(Obstacle(play, unmet, None))

    def _obstruct(self, obstacle: Obstacle) -> Play | None:
        self._obstacles.append(obstacle)
        return self._revise(obstacle.play.number, None, Cause.CONFLICT)

    def _revise(self, number: int, play: Play | None, cause: Cause) -> Play | None:
        self._revisions[number] = Revision(
            target=number,
            cause=Cause.ASKED if number == self._aim.target else cause,
            was=self._before[number][-1].correction if number in self._before else None,
            decision=play.decision if play else None,
            events=tuple(map(packed, play.events if play else ())),
        )
        return play

    def _differences(self) -> list[Corrected]:
        events = []
        for stream in self._touched:
            old, new = self._now(stream).values, self._sheets[stream]
            changes = {
                key: (old.get(key), new.get(key)) for key in {**old, **new} if old.get(key) != new.get(key)
            }
            if changes:
                facts = {"target": self._aim.target, "amended": bool(self._aim.amendment)}
                events.append(Corrected(stream=stream, entry=self._number, changes=changes, **facts))
        return events
