"""How many powers, talents and contacts a character gets, and the price of one more."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from pydantic import Field, model_validator

from rules import RuleError
from rules.faserip.ranks import Rank
from rules.marvel.generation import D100, FOLDER, TRANSCRIBED
from rules.marvel.generation.origins import ALIEN, HI_TECH, MUTANT
from rules.tables import Face, Row, Table, Whole, covers, rolled

PRICES = {"power": 2, "talent": 1, "contact": 1}
"""In ranks of Resources."""
_MOST_MUTANT_POWERS = 5
_FEWEST_ALIEN_POWERS = 2
_LARGEST_COUNT = 30


class Slots(NamedTuple):
    initial: int
    most: int


class Counts(Row):
    roll_lo: Face
    roll_hi: Face
    powers_initial: Whole = Field(ge=0)
    powers_max: Whole = Field(le=_LARGEST_COUNT)
    talents_initial: Whole = Field(ge=0)
    talents_max: Whole = Field(le=_LARGEST_COUNT)
    contacts_initial: Whole = Field(ge=0)
    contacts_max: Whole = Field(le=_LARGEST_COUNT)

    def of(self, kind: str) -> Slots:
        return Slots(getattr(self, f"{kind}s_initial"), getattr(self, f"{kind}s_max"))

    @model_validator(mode="after")
    def _within_maximums(self) -> Self:
        if any(self.of(kind).initial > self.of(kind).most for kind in PRICES):
            raise ValueError("an initial count is above its maximum")
        return self


SPECIAL_COUNTS = Table(
    "special-counts",
    "Initial and maximum powers, talents and contacts, by d100",
    TRANSCRIBED,
    FOLDER,
    Counts,
    (covers(D100),),
)


def power_slots(
    rows: Sequence[Counts], face: int, origin: str, *, has_code: bool = False, cap_at_five: bool = False
) -> Slots:
    initial, most = rolled(rows, face).of("power")
    if origin == MUTANT:
        initial = max(initial, min(initial + 1, _MOST_MUTANT_POWERS if cap_at_five else most))
        most = max(most, initial)
    if origin == ALIEN:
        initial = max(initial - 1, min(initial, _FEWEST_ALIEN_POWERS))
    return Slots(max(0, initial - 1), max(0, most - 1)) if has_code else Slots(initial, most)


def talent_slots(rows: Sequence[Counts], face: int, origin: str) -> Slots:
    return _at_least_one_if_hi_tech(rolled(rows, face).of("talent"), origin)


def contact_slots(rows: Sequence[Counts], face: int, origin: str) -> Slots:
    slots = rolled(rows, face).of("contact")
    if origin == ALIEN:
        # There is nothing to buy: an alien who rolls no slot may still name their one contact.
        return Slots(min(slots.initial, 1), min(slots.initial, 1))
    return _at_least_one_if_hi_tech(slots, origin)


def _at_least_one_if_hi_tech(slots: Slots, origin: str) -> Slots:
    return Slots(max(1, slots.initial), max(1, slots.most)) if origin == HI_TECH else slots


def can_buy(kind: str, slots: Slots, resources: Rank) -> bool:
    return slots.initial < slots.most and resources - PRICES[kind] >= Rank.FEEBLE


def after_buying(kind: str, slots: Slots, resources: Rank) -> Rank:
    """The Resources that are left after paying for one more slot."""
    if slots.initial >= slots.most:
        raise RuleError(
            "slots-at-maximum", "No more {kind}s can be bought: the count is at its maximum.", kind=kind
        )
    if not can_buy(kind, slots, resources):
        raise RuleError(
            "slot-too-dear",
            "{rank} Resources can't pay for a {kind}: they would fall below Feeble.",
            rank=resources.word,
            kind=kind,
        )
    return resources.moved(-PRICES[kind])
