"""A hero's or a pool's events for a statement that must add up, though some of them are not to be told."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import attrgetter

from ledger.aggregates.event import Changes, Event
from ledger.aggregates.events.sheets import CharacterAdded, ValueAdjusted
from ledger.aggregates.fields import Value
from ledger.aggregates.journal import Decision, Play
from ledger.aggregates.state import apply
from ledger.aggregates.stored import Words
from ledger.reports.seen.plays import decision_as_seen, play_as_seen
from ledger.reports.seen.scene import Scene
from ledger.reports.wording import NameOf
from projections.sight import Sight
from projections.writes import ALWAYS_TRUE, family_of

_THE_JUDGES = Decision(command="")


class FromTheJudge(ValueAdjusted):
    """Stands for all that is not told of one entry. It is never stored."""


class BroughtForward(CharacterAdded):
    """Stands for all that came before the viewer had the sheet. It is never stored."""


def accounts(
    sight: Sight, stream: str, events: Iterable[Event], decisions: dict[int, Decision]
) -> Iterator[Event]:
    """From the stream's events as corrected, and by entry, the decisions that they come of."""
    opened, values, is_open = sight.cast.joined(stream), dict[str, Value](), False
    for number, group in groupby(events, attrgetter("entry")):
        play, place = Play(number, decisions[number], list(group)), sight.revisions.place(number)
        if is_open := is_open or (place == opened and not values and sight.audience.sees(number)):
            yield from _with_the_untold(Scene(sight, play), play)
            continue
        for event in play.events:
            apply(values, event)
        if is_open := place >= opened:
            changes = {key: (None, value) for key, value in sight.readable(stream, values, place).items()}
            yield BroughtForward(
                stream=stream, entry=number, changes=changes, as_written=Words("Opening balance")
            )


def attributed(sight: Sight, event: Event | None, number: int, decision: Decision) -> tuple[Decision, NameOf]:
    """Who is behind one of those events and why, as far as the viewer knows; and the names in it."""
    scene = Scene(sight, Play(number, decision, ()))
    is_untold = event is None or isinstance(event, FromTheJudge | BroughtForward)
    return _THE_JUDGES if is_untold else decision_as_seen(scene), scene.name_of


def _with_the_untold(scene: Scene, play: Play) -> Iterator[Event]:
    """A run of events that are not told becomes one amount, in their place."""
    retold = ((event, play_as_seen(scene, play._replace(events=[event])).events) for event in play.events)
    for is_told, run in groupby(retold, lambda pair: bool(pair[1])):
        events = [seen[0] if seen else event for event, seen in run]
        yield from events if is_told else _summed(events)


def _summed(events: list[Event]) -> Iterator[Event]:
    sums = Changes()
    for event in events:
        for key, (before, after) in event.changes.items():
            if family_of(key) in ALWAYS_TRUE:
                sums[key] = sums.get(key, (before,))[0], after
    if changes := {key: pair for key, pair in sums.items() if (pair[0] or 0) != (pair[1] or 0)}:
        first = events[0]
        yield FromTheJudge(
            stream=first.stream, entry=first.entry, changes=changes, as_written=Words("From the Judge")
        )
