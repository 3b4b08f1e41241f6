"""From an undo, a redo or an amendment to the walk that works it out."""

from collections.abc import Callable, Sequence
from typing import Any

from ledger.aggregates.events.story import Corrected
from ledger.aggregates.journal import Decision, Play, Revision
from ledger.aggregates.state import State
from ledger.bulk import collector_paused
from ledger.engine.corrections.history import History, Stretch, standing_backwards
from ledger.engine.corrections.walk import Aim, Walk
from ledger.errors import Refusal
from ledger.tracking import Tracker

_NOT_ACTIONS = ("init", "undo", "redo")


@collector_paused()
def correct(
    history: History, head: int, now: Callable[[str], State], asked: Decision, tracker: Tracker
) -> tuple[tuple[Revision, ...], list[Corrected]]:
    amends, given = asked.command == "amend", asked.request
    target = _to_amend(history, asked) if amends else _to_undo(history, head, asked)
    aim = Aim(target, asked if amends else None, given.get("rework", False), given.get("cascade", False))
    return Walk(Stretch(history, target, head, tracker), now, aim, _decide_again).run(tracker)


def _to_undo(history: History, head: int, asked: Decision) -> int:
    standing, number = standing_backwards(history, head), asked.request.get("entry")
    if asked.command == "redo":
        if undo := next((each for each in standing if each.decision.command == "undo"), None):
            return undo.number
        raise Refusal("nothing-to-redo", "There is nothing to redo: no undo is standing.")
    if number == 1:
        raise Refusal("first-entry", "Entry #1 began the campaign, and can't be undone.")
    if number:
        return history.entry(number).number
    if action := next((each for each in standing if each.decision.command not in _NOT_ACTIONS), None):
        return action.number
    raise Refusal("nothing-to-undo", "There is nothing to undo.")


def _to_amend(history: History, asked: Decision) -> int:
    if not _changes(asked):
        raise Refusal("nothing-to-amend", "Say what to amend.")
    entry = history.entry(asked.request["entry"])
    if entry.revisions:
        raise Refusal(
            "amends-a-correction",
            "#{entry} is itself a correction. Undo it, or amend #{target}.",
            entry=entry.number,
            target=entry.revisions[0].target,
        )
    return entry.number


def _changes(amendment: Decision) -> dict[str, Any]:
    """What an amendment changes. If it names nothing, its own reason becomes the entry's."""
    named = {
        key: value for key, value in amendment.request.items() if key not in ("entry", "rework", "cascade")
    }
    return named or ({"reason": amendment.why} if amendment.why else {})


def _decide_again(play: Play, load: Callable[[str], State], amendments: Sequence[Decision] = ()) -> Play:
    changes = {key: value for amendment in amendments for key, value in _changes(amendment).items()}
    if "reason" in changes:
        play = play._replace(decision=play.decision.model_copy(update={"why": changes.pop("reason") or None}))
        if not changes:
            return play
    from ledger.games.deciding import decide_again

    faces = changes.pop("dice", None)
    again = decide_again(play, load, changes, faces)
    if faces is not None and not again.decision.dice and "dice" in amendments[-1].request:
        raise Refusal("no-dice-to-amend", "It uses no dice, so it has none to amend.")
    return again
