"""Running entries' steps on the sheets as they would have been."""

from collections.abc import Callable, Iterable, Iterator

from ledger.aggregates.event import Event
from ledger.aggregates.fields import Value, Values, put
from ledger.aggregates.journal import Play
from ledger.aggregates.state import State
from ledger.aggregates.steps import Need, Unmet, written_by


class Sheets:
    """Every aggregate that the walk has touched, fetched when it is first wanted."""

    def __init__(self, load: Callable[[str], State]) -> None:
        self._load = load
        self._values: dict[str, dict[str, Value]] = {}

    def __getitem__(self, stream: str) -> dict[str, Value]:
        if stream not in self._values:
            self._values[stream] = dict(self._load(stream).values)
        return self._values[stream]

    def state(self, stream: str) -> State:
        return State.model_construct(stream=stream, values=self[stream])

    def run(self, play: Play) -> tuple[str, Unmet] | None:
        """Take an entry's steps. If a need fails, take none of them, and say which, in which stream."""
        trail: list[tuple[dict[str, Value], str, Value]] = []
        stretches = [(event.stream, event.steps) for event in play.events]
        for stream, steps in stretches + [(stream, (need,)) for stream, need in play.decision.needs.items()]:
            values = self[stream]
            for step in steps:
                if not isinstance(step, Need):
                    for key in written_by(step):
                        trail.append((values, key, values.get(key)))
                    step.apply(values)
                elif unmet := step.unmet(values):
                    for written, key, before in reversed(trail):
                        put(written, key, before)
                    return stream, unmet
        return None


def restated(events: Iterable[Event], opening: Values | None = None) -> Iterator[Event]:
    """One aggregate's standing events, with the outcomes that their steps now have."""
    values = dict(opening or {})
    for event in events:
        before: dict[str, Value] = {}
        for step in event.steps:
            if not isinstance(step, Need):
                for key in written_by(step):
                    before.setdefault(key, values.get(key))
                step.apply(values)
        changes = {
            key: (old, values.get(key))
            for key, old in before.items()
            if old != values.get(key) or key in event.changes
        }
        yield event if changes == event.changes else event.model_copy(update={"changes": changes})
