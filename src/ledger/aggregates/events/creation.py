"""Making a character, and the Judge's word on one. The steps of rolling one up are in `generation`."""

from typing import Literal, NamedTuple, TypeAlias

from ledger.aggregates.event import Event
from ledger.aggregates.events.sheets import CharacterAdded

Limit: TypeAlias = Literal["maximum", "stand-in-maximum"]
Cause: TypeAlias = Literal["origin", "mutant", "set", "raised", "trade", "lowest", "rises", "talent", Limit]


class Throw(NamedTuple):
    """A roll, and what it gave on a table."""

    roll: int | tuple[int, int]
    gives: str
    """The heading under which the result was read, such as `rank` or `category`."""
    result: int | str
    of: str | None = None
    column: int | str | None = None
    objection: str | None = None
    """The code of the refusal for which the result was passed over."""


class Adjustment(NamedTuple):
    """A rank that a rule moved. For `set` and `raised`, the trait is the one that decided it."""

    cause: Cause
    trait: str
    rank: str


class GenerationStepTaken(Event):
    family, topic = "generation.step-taken", "generation.step-taken.v2"
    workings = ("throws", "adjustments", "lost_tables")

    step: str = ""
    throws: tuple[Throw, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    lost_tables: dict[str, Literal["stand-in", "loaded"]] = {}
    """What served for each table that the game's text has lost."""


class GenerationPaused(Event):
    family, topic = "generation.paused", "generation.paused.v2"


class CharacterBought(CharacterAdded):
    topic = "character.bought.v2"
    workings = ("bill", "scores", "adjustments", "stand_in_prices", "to_explain")

    budget: int
    bill: dict[str, int]
    """The points spent, by kind of trait."""
    scores: dict[str, int]
    adjustments: tuple[Adjustment, ...] = ()
    stand_in_prices: bool = False
    to_explain: tuple[str, ...] = ()
    """The traits that the background must account for."""


class SheetReviewed(Event):
    """The Judge approved a character, or asked for changes."""

    family, topic = "generation.reviewed", "generation.reviewed.v2"

    approved: bool
    requested: str | None = None
