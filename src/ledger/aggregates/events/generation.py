"""The steps of rolling up a character. A `rank` is a rank's number, in a game that has no levels."""

from typing import Literal

from ledger.aggregates.events.creation import GenerationStepTaken


class OriginSettled(GenerationStepTaken):
    topic = "generation.origin-settled.v2"

    origin: str
    doubled: tuple[str, ...] = ()
    """The two origins whose effects replace its own."""


class AbilitiesRolled(GenerationStepTaken):
    topic = "generation.abilities-rolled.v2"

    alter_ego: bool = False


class AbilitiesSwapped(GenerationStepTaken):
    topic = "generation.abilities-swapped.v2"

    pair: tuple[str, ...]
    """Empty if they were kept as they fell."""


class CharacterDiscarded(GenerationStepTaken):
    topic = "generation.discarded.v2"

    total: int


class ScoreRaised(GenerationStepTaken):
    """An ability's or a power's. A gamble may lower it instead."""

    topic = "generation.score-raised.v2"

    cause: Literal["choice", "gamble", "origin", "repeat"]
    trait: str
    before: int
    after: int


class ScoresFigured(GenerationStepTaken):
    topic = "generation.scores-figured.v2"

    scores: dict[str, int] = {}
    """Empty for those that only let a paused hero play."""


class ResourcesSettled(GenerationStepTaken):
    topic = "generation.resources-settled.v2"

    rank: int


class PopularitySettled(GenerationStepTaken):
    topic = "generation.popularity-settled.v2"

    identity: str | None
    items: dict[str, int]
    """The base, and then each modifier."""


class SlotsCounted(GenerationStepTaken):
    topic = "generation.slots-counted.v2"

    counts: dict[str, int]
    """By kind of trait, in the order of the throws."""
    most: dict[str, int] = {}
    """How far buying more can take each."""
    from_origin: int = 0


class SlotBought(GenerationStepTaken):
    topic = "generation.slot-bought.v2"

    kind: str
    before: int
    after: int
    """Resources."""


class TraitGained(GenerationStepTaken):
    topic = "generation.trait-gained.v2"

    kind: str
    """What begins the trait's key, such as `power`."""
    name: str
    rank: int | None = None
    level: int = 1
    slots: int = 1
    left: int | None = None
    """The slots or quirk points that remain."""
    bonus_from: str | None = None
    """The power or origin that offered it."""
    replaces: str | None = None
    includes: tuple[str, ...] = ()
    attack_unnamed: bool = False


class PowerRerolled(GenerationStepTaken):
    topic = "generation.power-rerolled.v2"

    cause: Literal["second-of-type", "second", "too-large"]
    name: str
    """The power's, or its type's."""


class LeftUnspent(GenerationStepTaken):
    topic = "generation.left-unspent.v2"

    kind: Literal["quirk", "contact", "boost"]
    count: int = 1


class ContactsNamed(GenerationStepTaken):
    topic = "generation.contacts-named.v2"

    contacts: tuple[str, ...]
    left_open: int = 0
    outcast: bool = False


class LimitationAccepted(GenerationStepTaken):
    topic = "generation.limitation-accepted.v2"

    limitation: str
    powers: tuple[str, ...]


class SourcesDeclared(GenerationStepTaken):
    topic = "generation.sources-declared.v2"

    sources: dict[str, str]


class SuitBuilt(GenerationStepTaken):
    topic = "generation.suit-built.v2"

    worn: dict[str, tuple[int, int]]
    """By ability, the suit's shift and the number that comes of it."""
    health: int


class BlankFilled(GenerationStepTaken):
    topic = "generation.blank-filled.v2"

    blank: Literal["code", "ultimate-skill", "story", "no-story"]
    answer: str = ""


class GenerationCompleted(GenerationStepTaken):
    topic = "generation.completed.v2"
