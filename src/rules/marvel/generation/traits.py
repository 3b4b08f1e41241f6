"""Powers, talents and contacts: how many a character gets, their categories, and what talents bring."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from pydantic import Field, model_validator

from rules import RuleError
from rules.faserip.ranks import Rank, RankCell
from rules.marvel.generation import D100, FOLDER, TRANSCRIBED
from rules.marvel.generation.origins import ALIEN, HI_TECH, MUTANT
from rules.tables import Face, Row, Table, Whole, covers, unique

LAW_ENFORCEMENT = "Law-Enforcement"
STUDENT = "Student"
HI_TECH_CATEGORIES = ("Scientific Skills", "Professional Skills")
CODE_CATEGORIES = ("Weapon Skills", "Fighting Skills")
HOME_RACE = "Home race"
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

    def slots(self, kind: str, origin: str, *, has_code: bool, cap_at_five: bool) -> Slots:
        initial, most = self.of(kind)
        if (kind, origin) == ("power", MUTANT):
            initial = max(initial, min(initial + 1, _MOST_MUTANT_POWERS if cap_at_five else most))
        elif (kind, origin) == ("power", ALIEN):
            initial = max(initial - 1, min(initial, _FEWEST_ALIEN_POWERS))
        elif (kind, origin) == ("contact", ALIEN):
            # There is nothing to buy: an alien who rolls no slot may still name their one contact.
            initial = most = min(initial, 1)
        elif kind != "power" and origin == HI_TECH:
            initial = max(1, initial)
        given_up = has_code and kind == "power"
        return Slots(max(0, initial - given_up), max(0, max(most, initial) - given_up))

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


class Category(Row):
    category: str
    roll_lo: Face
    roll_hi: Face


POWER_CATEGORIES = Table(
    "power-categories", "A power's category, by d100", TRANSCRIBED, FOLDER, Category, (covers(D100),)
)
TALENT_CATEGORIES = Table(
    "talent-categories", "A talent's category, by d100", TRANSCRIBED, FOLDER, Category, (covers(D100),)
)


def names_in(cell: str) -> tuple[str, ...]:
    """A cell's names, which bars keep apart."""
    return tuple(name.strip() for name in cell.split("|") if name.strip())


class TalentRule(Row):
    talent: str
    least_resources: RankCell | None = None
    contacts: Whole = Field(default=0, ge=0, le=10)
    contact_types: str = ""
    """The types, or groups of them, that suit the extra contacts."""
    includes: str = ""


TALENT_RULES = Table(
    "talent-rules",
    "The Resources, contacts and other talents that a talent brings",
    "Advanced Set, by fan transcriptions; several rows have only one.",
    FOLDER,
    TalentRule,
    (unique("talent"),),
)


def rule_for(rows: Sequence[TalentRule], talent: str) -> TalentRule:
    return next((row for row in rows if row.talent == talent), None) or TalentRule(talent=talent)


class ContactType(Row):
    """Only a suggestion: a contact may have any name."""

    category: str
    name: str
    aliens_only: bool = False


CONTACTS = Table("contacts", "The types of contact", TRANSCRIBED, FOLDER, ContactType, (unique("name"),))


def is_home_race(contact: str) -> bool:
    """`Home race`, or a longer name such as `Home race: the Vorl`, or `Home world`."""
    words = contact.casefold().replace("-", " ")
    return words.startswith(("home race", "home world", "homeworld", "home planet", "home dimension"))
