"""What can happen to a character in play."""

from ledger.aggregates.event import Event
from ledger.aggregates.roll import Roll


class CharacterAdded(Event):
    topic = "character.added.v1"


class SheetEdited(Event):
    """A name, a power, a talent or the like was added, changed or removed, at no price."""

    topic = "character.edited.v1"


class ValueAdjusted(Event):
    topic = "character.adjusted.v1"


class RollMade(Event):
    topic = "roll.made.v1"

    roll: Roll


class DamageTaken(Event):
    topic = "damage.taken.v1"

    amount: int
    """What got through."""
    absorbed: int = 0
    kind: str


class DamageHealed(Event):
    topic = "damage.healed.v1"

    amount: int


class ConditionChanged(Event):
    topic = "condition.changed.v1"


class TimeFelt(Event):
    """What passing time did to one character. It has no words if only timers ran."""

    topic = "time.felt.v1"


class KarmaAwarded(Event):
    """Karma won or lost, as an amount or as a percentage of what there was."""

    topic = "karma.awarded.v1"

    amount: int | None = None
    percent: int | None = None
    deeds: tuple[str, ...] = ()


class KarmaSpent(Event):
    topic = "karma.spent.v1"

    amount: int


class KarmaMoved(Event):
    """Karma or Determination went to or from a pool or the advancement fund."""

    topic = "karma.moved.v1"

    amount: int


class KarmaImported(Event):
    """One line of a Karma log that was kept elsewhere."""

    topic = "karma.imported.v1"

    amount: int
    kind: str
    """`earned`, `lost`, `spent`, `advancement` or `adjustment`."""
    reason: str
    real_date: str | None = None
    game_date: str | None = None


class DeterminationChanged(Event):
    topic = "determination.changed.v1"

    amount: int
    kind: str
    """`earned`, `lost`, `spent` or `refreshed`."""


class PopularityChanged(Event):
    topic = "popularity.changed.v1"


class TraitAdvanced(Event):
    topic = "trait.advanced.v1"

    trait: str
    old: int | None = None
    new: int
    price: int
