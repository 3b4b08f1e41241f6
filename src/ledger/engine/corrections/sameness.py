"""When an entry that was decided again may stand without the Judge being asked."""

from collections import defaultdict

from ledger.aggregates.character import CONDITION
from ledger.aggregates.event import Event
from ledger.aggregates.events.health import ConditionChanged
from ledger.aggregates.events.rolls import RollMade
from ledger.aggregates.events.story import WatchChanged
from ledger.aggregates.format_1 import upcast_value
from ledger.aggregates.journal import Play
from ledger.aggregates.steps import Need, Set, Write

_DEAD = CONDITION["dead"].key


def comes_out_the_same(played: Play, again: Play) -> bool:
    """A need can be stricter than it had to be. If so, the entry was never in the way."""
    if _dice_and_rolls(again) != _dice_and_rolls(played) or _writes(again) != _writes(played):
        return False
    if any(event.as_written for event in played.events):
        # With no facts to compare, an outcome that touched no sheet, such as a grab's, might have changed.
        return all(event.changes for event in played.events if isinstance(event, ConditionChanged))
    return _facts(again) == _facts(played)


def stands_unasked(played: Play, again: Play) -> bool:
    """Passing time may come out otherwise, if it uses the same dice and kills nobody new."""
    return (
        played.decision.reworked_unasked
        and _dice_and_rolls(again) == _dice_and_rolls(played)
        and _deaths(again) <= _deaths(played)
    )


def _dice_and_rolls(play: Play) -> tuple[object, ...]:
    return (
        [(die.sides, die.face, die.who) for die in play.decision.dice],
        [event.roll.outcome for event in play.events if isinstance(event, RollMade)],
    )


def _told(play: Play) -> list[Event]:
    """Without the encounter's bookkeeping, which follows from the rest and may grow with a release."""
    return [event for event in play.events if not isinstance(event, WatchChanged)]


def _writes(play: Play) -> dict[str, list[Write]]:
    writes: dict[str, list[Write]] = defaultdict(list)
    for event in _told(play):
        for step in event.steps:
            if isinstance(step, Set):
                writes[event.stream].append(Set("set", step.field, upcast_value(step.field, step.value)))
            elif not isinstance(step, Need):
                writes[event.stream].append(step)
    return writes


def _facts(play: Play) -> list[object]:
    return [
        (
            event.stream,
            event.topic,
            [fact for name, fact in event.facts.items() if name not in event.workings],
        )
        for event in _told(play)
    ]


def _deaths(play: Play) -> set[str]:
    return {event.stream for event in play.events if _DEAD in event.changes}
