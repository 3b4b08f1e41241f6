"""When an entry that was decided again may stand without the Judge being asked."""

from ledger.aggregates.character import CONDITION
from ledger.aggregates.character_events import RollMade
from ledger.aggregates.encounter import WatchChanged
from ledger.aggregates.journal import Play
from ledger.aggregates.steps import Need

_DEAD = CONDITION["dead"].key


def stands_unasked(played: Play, again: Play) -> bool:
    """A need can be stricter than it had to be. If the entry comes out the same, it was never in the way.

    Passing time may also come out otherwise, if it uses the same dice and kills nobody new.
    """
    if _dice_and_rolls(again) != _dice_and_rolls(played):
        return False
    if played.decision.reworked_unasked:
        return _deaths(again) <= _deaths(played)
    return _effects(again) == _effects(played)


def sentences(play: Play) -> list[str]:
    return [event.text for event in play.events if event.text]


def _dice_and_rolls(play: Play) -> tuple[object, ...]:
    return play.decision.dice, [event.roll for event in play.events if isinstance(event, RollMade)]


def _effects(play: Play) -> list[object]:
    """Without the encounter's bookkeeping, which follows from the rest and may grow with a release."""
    return [
        (event.stream, event.topic, event.text, [step for step in event.steps if not isinstance(step, Need)])
        for event in play.events
        if not isinstance(event, WatchChanged)
    ]


def _deaths(play: Play) -> set[str]:
    return {event.stream for event in play.events if _DEAD in event.changes}
