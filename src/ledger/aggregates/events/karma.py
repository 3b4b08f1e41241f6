"""Karma, Determination and Popularity: earned, spent, moved and put toward advancement."""

from typing import Literal, TypeAlias

from ledger.aggregates.event import Event, Stream
from ledger.aggregates.stored import Frozen

KarmaUse: TypeAlias = Literal["roll", "holding-back", "stunt", "staying-alive"]


class Deed(Frozen):
    """One reason for an award. It holds no worth, since a foe's worth is their rank."""

    deed: str
    count: int = 1
    foes: tuple[Stream, ...] | None = None
    """Empty where a foe was given only by rank."""
    robot: bool = False
    """Whether the one who died was a robot."""


class KarmaAwarded(Event):
    """Karma won or lost, as an amount or as a percentage of what there was."""

    family, topic = "karma.awarded", "karma.awarded.v2"
    workings = ("labels", "parts", "rate", "shared", "ways")

    amount: int | None = None
    percent: int | None = None
    deeds: tuple[Deed, ...] = ()
    cause: Literal["natural-100", "infamy", "rebuilding", "immortality"] | None = None
    member: Stream | None = None
    """The hero through whom a pool loses."""
    labels: dict[str, str] = {}
    """What the table of awards called each deed."""
    parts: tuple[int, ...] = ()
    rate: int = 100
    shared: int = 0
    ways: int = 1


class KarmaSpent(Event):
    family, topic = "karma.spent", "karma.spent.v2"

    amount: int
    use: KarmaUse | None = None
    on: str | None = None
    member: Stream | None = None
    """The hero for whom a pool pays."""


class KarmaMoved(Event):
    """Karma or Determination went to or from a pool or the advancement fund."""

    family, topic = "karma.moved", "karma.moved.v2"

    amount: int
    move: Literal["banked", "gift", "share"] | None = None
    other: Stream | None = None
    """The hero's pool, or the pool's hero."""
    purpose: str | None = None


class KarmaImported(Event):
    """One line of a Karma log that was kept elsewhere."""

    family, topic = "karma.imported", "karma.imported.v2"

    amount: int
    kind: str
    """`earned`, `lost`, `spent`, `advancement` or `adjustment`."""
    reason: str
    real_date: str | None = None
    game_date: str | None = None
    is_first: bool = False


class KarmaMatched(KarmaImported):
    """It makes up the difference between an imported sheet's Karma and the sum of its log."""

    topic = "karma.matched.v2"

    reason: str = ""


class DeterminationChanged(Event):
    family, topic = "determination.changed", "determination.changed.v2"

    amount: int
    kind: Literal["earned", "lost", "spent", "refreshed"]
    deed: Literal["compel", "impose", "advantage"] | None = None
    aspect: str | None = None


class DeterminationSpent(DeterminationChanged):
    """A permanent stunt spends 0."""

    topic = "determination.spent.v2"

    kind: Literal["spent"] = "spent"
    use: str | None = None
    """A row of the table of uses."""
    trait: str | None = None
    stunt: str | None = None
    member: Stream | None = None
    """The hero for whom a pool pays."""


class PopularityChanged(Event):
    family, topic = "popularity.changed", "popularity.changed.v2"
    workings = ("label", "limit", "usual")

    deed: str | None = None
    label: str | None = None
    limit: Literal["code", "mutant"] | None = None
    """What held the change back from the `usual` one."""
    usual: int | None = None


class TraitAdvanced(Event):
    family, topic = "trait.advanced", "trait.advanced.v2"
    workings = ("cresting",)

    trait: str
    old: int | None = None
    new: int
    price: int
    kind: str | None = None
    """As it is typed before a colon: `power`, `quality`."""
    cresting: int = 0


class TraitImproved(TraitAdvanced):
    """An advance that is approved, and not bought."""

    topic = "trait.improved.v2"

    improvement: str
    """A row of the table of milestones."""
    traded: str | None = None
    owner: str | None = None
    """The trait that a stunt or an extra belongs to."""
    milestone: str | None = None


class PoolChanged(Event):
    family, topic = "pool.changed", "pool.changed.v2"
    workings = ("dropped",)

    change: Literal["formed", "joined", "led", "stepped-down", "dissolved"] | None = None
    other: Stream | None = None
    """The hero's pool, or the pool's hero."""
    dropped: int = 0


class TeamAspectChanged(PoolChanged):
    topic = "pool.aspect-changed.v2"

    kind: str
    aspect: str
    removed: bool = False
