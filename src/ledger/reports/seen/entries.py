"""An entry of the journal as players know it: as corrected, and marked if it was."""

from collections.abc import Sequence
from typing import NamedTuple

from ledger.aggregates.event import Event
from ledger.aggregates.journal import Booked, Cause, Entry, Play, Span, just_after
from ledger.aggregates.registry import as_first_played
from ledger.names import listed
from ledger.reports.as_corrected import Retelling
from ledger.reports.knowledge import Knowledge
from ledger.reports.seen.plays import decision_as_seen, play_as_seen
from ledger.reports.seen.scene import Scene
from ledger.reports.wording import NameOf, words
from projections.writes import writes_of

_GLIMPSED_WHEN_UNDONE = ("roll.", "damage.", "karma.awarded", "karma.spent", "determination.", "time.passed")
"""The families that can be told with neither a number nor a trait."""
_TAKEN_BACK = "Something was entered, and taken back."


class Seen(NamedTuple):
    entry: Entry
    """With no revisions. A correction or an undone entry has only a sentence, in `as_written`."""
    events: Sequence[Event]
    name_of: NameOf
    text: str


def entry_as_seen(known: Knowledge, booked: Booked, play: Play | None = None) -> Seen | None:
    """None if those of `known.sight` know nothing of it. `play` is what it counts as, if that is at hand."""
    entry, revised = booked.entry, known.revisions.latest.get(booked.entry.number)
    if not known.sight.audience.sees(entry.number):
        return None
    if entry.corrects:
        return _correction(known, entry)
    if revised and not revised.replaced:
        return _undone(known, booked, known.entry(revised.correction))
    play = play or (
        known.replacement(revised.correction, entry.number) if revised else as_first_played(booked)
    )
    scene = Scene(known.sight, play)
    seen = play_as_seen(scene, play)
    text = _sentences(scene, seen.events, numbers=True)
    return Seen(_bare(entry, scene), seen.events, scene.name_of, text) if text else None


def restated(known: Knowledge, entry: Entry) -> Play | None:
    """What a standing entry counts as, with each number before and after as it now stands."""
    retold = Retelling(known, entry.place).through(Span(entry.place, just_after(entry.place)))
    return next((play for _, play in retold), None)


def told_to_its_actor(known: Knowledge, booked: Booked, *, is_a_repeat: bool) -> Seen:
    """A player always gets a receipt, if only to say that there is nothing for them to see."""
    if seen := entry_as_seen(known, booked, restated(known, booked.entry) if is_a_repeat else None):
        return seen
    play = as_first_played(booked)
    scene = Scene(known.sight, play)
    if is_a_repeat or not known.sight.audience.sees(booked.entry.number):
        return _in_a_sentence(booked.entry, scene, "Only the Judge sees how that came out.")
    return Seen(_bare(booked.entry, scene), play_as_seen(scene, play).events, scene.name_of, "")


def _sentences(scene: Scene, events: Sequence[Event], *, numbers: bool, most: int = 3) -> str:
    said = (
        words(each, scene.name_of, sees_sheet=numbers and scene.sees_sheet(each.stream)) for each in events
    )
    texts = [each.text for each in said if each.text]
    return " ".join(texts[:most]) + " …" * (len(texts) > most)


def _bare(entry: Entry, scene: Scene) -> Entry:
    return Entry.model_construct(
        version=entry.version, seal=entry.seal, by=entry.by, at=entry.at, decision=decision_as_seen(scene)
    )


def _in_a_sentence(entry: Entry, scene: Scene, text: str) -> Seen:
    return Seen(_bare(entry, scene).model_copy(update={"as_written": text}), (), scene.name_of, text)


def _correction(known: Knowledge, entry: Entry) -> Seen | None:
    """It says only which of their entries it corrected. Format 1 showed none."""
    asked = [each for each in entry.revisions if each.cause == Cause.ASKED and not entry.as_written]
    targets = [f"#{each.target}" for each in asked if entry_as_seen(known, known.booked(each.target))]
    if not targets:
        return None
    is_undone = known.revisions.status(entry.number) == "undone"
    scene = Scene(known.sight, Play(entry.number, entry.decision, ()), undone=is_undone)
    return _in_a_sentence(entry, scene, f"{'Amended' if asked[0].decision else 'Undid'} {listed(targets)}.")


def _undone(known: Knowledge, booked: Booked, correction: Entry) -> Seen | None:
    number = booked.entry.number
    if correction.as_written or not known.sight.audience.sees(correction.number):
        return None
    was = next(each.was for each in correction.revisions if each.target == number)
    play = known.replacement(was, number) if was else as_first_played(booked)
    # Its writes no longer count, so they can't be looked up as concealed.
    if not all(map(known.sight.shows, writes_of(number, play._replace(events=_edits(play))))):
        return None
    standing = Scene(known.sight, play)
    if not _sentences(standing, play_as_seen(standing, play).events, numbers=True):
        return None
    scene = Scene(known.sight, play, undone=True)
    events = [
        each for each in play_as_seen(scene, play).events if each.family.startswith(_GLIMPSED_WHEN_UNDONE)
    ]
    return _in_a_sentence(booked.entry, scene, _sentences(scene, events, numbers=False) or _TAKEN_BACK)


def _edits(play: Play) -> list[Event]:
    is_typed = play.decision.command in ("condition", "approve")
    return [each for each in play.events if is_typed or each.family == "character.edited"]
