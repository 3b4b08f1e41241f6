"""Making characters in memory, for the tests that make thousands."""

import pytest

from ledger.aggregates.journal import Decision
from ledger.aggregates.state import State, apply
from ledger.engine import Dice, Draft
from ledger.games.deciding import decide


class Scratch:
    """A campaign with no store: each request is decided, and its outcomes folded."""

    def __init__(self, **campaign):
        self._streams = {"campaign": campaign}
        self._entries = 0

    def run(self, request, dice=None, seed=0):
        draft = Draft((self._entries + 1,), self._load, Dice(dice, seed), Decision(command=request.command))
        self.play, self.question = decide(request, draft), draft.question
        self._entries += 1
        for event in self.play.events:
            apply(self._streams.setdefault(event.stream, {}), event)
        return self._streams[self.play.events[0].stream]

    def _load(self, stream):
        return State.model_construct(stream=stream, values=self._streams.get(stream, {}))


@pytest.fixture(scope="session")
def scratch():
    return Scratch
