"""Karma, Determination and Popularity: earned, spent, moved and put toward advancement."""

from ledger.aggregates.event import Event


class KarmaAwarded(Event):
    """Karma won or lost, as an amount or as a percentage of what there was."""

    family, topic = "karma.awarded", "karma.awarded.v2"

    amount: int | None = None
    percent: int | None = None
    deeds: tuple[str, ...] = ()


class KarmaSpent(Event):
    family, topic = "karma.spent", "karma.spent.v2"

    amount: int


class KarmaMoved(Event):
    """Karma or Determination went to or from a pool or the advancement fund."""

    family, topic = "karma.moved", "karma.moved.v2"

    amount: int


class KarmaImported(Event):
    """One line of a Karma log that was kept elsewhere."""

    family, topic = "karma.imported", "karma.imported.v2"

    amount: int
    kind: str
    """`earned`, `lost`, `spent`, `advancement` or `adjustment`."""
    reason: str
    real_date: str | None = None
    game_date: str | None = None


class DeterminationChanged(Event):
    family, topic = "determination.changed", "determination.changed.v2"

    amount: int
    kind: str
    """`earned`, `lost`, `spent` or `refreshed`."""


class PopularityChanged(Event):
    family, topic = "popularity.changed", "popularity.changed.v2"


class TraitAdvanced(Event):
    family, topic = "trait.advanced", "trait.advanced.v2"

    trait: str
    old: int | None = None
    new: int
    price: int


class PoolChanged(Event):
    family, topic = "pool.changed", "pool.changed.v2"
