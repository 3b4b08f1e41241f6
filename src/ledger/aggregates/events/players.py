"""Who plays whom, what they propose, and what they are shown."""

from typing import Any

from ledger.aggregates.event import Event, Stream


class PlayerSeated(Event):
    family, topic = "player.changed", "player.seated.v2"

    player: str


class PlayerLeft(Event):
    family, topic = "player.changed", "player.left.v2"

    player: str


class HeroesGiven(Event):
    family, topic = "player.changed", "player.given.v2"

    player: str
    heroes: tuple[Stream, ...]


class Proposed(Event):
    family, topic = "proposal.made", "proposal.made.v2"

    player: str
    command: str
    request: dict[str, Any]


class Declined(Event):
    family, topic = "proposal.declined", "proposal.declined.v2"

    proposal: int


class RollCalled(Event):
    family, topic = "condition.changed", "condition.roll-called.v2"

    trait: str
    against: str | None = None
    shift: int = 0


class Appeared(Event):
    """The players meet a character, in play or by being handed them."""

    family, topic, is_bookkeeping = "sight.changed", "sight.appeared.v2", True


class Revealed(Event):
    family, topic = "sight.changed", "sight.revealed.v2"

    called: str | None = None
    was_called: str | None = None


class Hidden(Event):
    family, topic = "sight.changed", "sight.hidden.v2"


class EntryShown(Event):
    family, topic = "sight.changed", "sight.entry.v2"

    number: int
    shown: bool
