"""Powers at work. Their rolls are in `rolls` and `attacks`, and their damage in `health`."""

from typing import Literal

from ledger.aggregates.event import Stream
from ledger.aggregates.events.health import ConditionChanged


class PowerUsed(ConditionChanged):
    topic = "condition.power-used.v2"
    workings = ("speed",)

    power: str
    targets: tuple[Stream, ...] = ()
    outcome: Literal["narrated", "unknown"] | None = None
    """Why the ledger does no more than roll, if so."""
    way: str | None = None
    speed: int | None = None


class PowerSwitched(ConditionChanged):
    topic = "condition.power-switched.v2"
    workings = ("turns", "level", "areas")

    power: str
    on: bool
    covers: tuple[Stream, ...] = ()
    turns: int = 0
    level: int | None = None
    areas: int | None = None


class PowerTookHold(ConditionChanged):
    topic = "condition.power-took-hold.v2"

    condition: str
    armor: str | None = None
    """The one that was shredded."""


class PowerWithstood(ConditionChanged):
    """It came to nothing, with no save."""

    topic = "condition.power-withstood.v2"
    workings = ("defense",)

    defense: str | None = None


class ConditionTimed(ConditionChanged):
    topic = "condition.timed.v2"

    condition: str
    turns: int


class TraitAltered(ConditionChanged):
    """A power or an ability has gone to someone else for a time, or come back."""

    topic = "condition.trait-altered.v2"
    workings = ("number",)

    trait: str
    how: Literal["taken", "lost", "returned", "given-up"]
    number: int | None = None


class ChargeHeld(ConditionChanged):
    """Damage that was reflected, or too much to absorb, and that may be thrown."""

    topic = "condition.charge-held.v2"

    power: str
    amount: int
    turns: int
