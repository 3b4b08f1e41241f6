"""What particular powers do at generation: fixed and least ranks, bonus powers and limitations."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, TypeAlias

from pydantic import BeforeValidator

from rules.faserip.ranks import Rank, RankCell
from rules.marvel.generation import FOLDER
from rules.marvel.generation.categories import names_in
from rules.marvel.generation.origins import ALIEN
from rules.marvel.lists import IMMORTALITY, Listed
from rules.tables import Row, Table, Whole, unique

ALTER_EGO = "Alter Ego"
BODY_ARMOR = "Body Armor"
INVULNERABILITY = "Invulnerability"
RAISE_LOWEST = "Raise Lowest Ability"
ULTIMATE_SKILL = "Ultimate Skill"
RESISTANCES = "Resistances"

RAISE_LOWEST_POINTS = 20
MOST_LIMITED_POWERS = 3
LIMITATION_CAPS = tuple(rank for rank in Rank if Rank.EXCELLENT <= rank <= Rank.UNEARTHLY)

Ability: TypeAlias = Annotated[
    Literal["fighting", "agility", "strength", "endurance", "reason", "intuition", "psyche"],
    BeforeValidator(str.casefold),
]


class PowerRule(Row):
    power: str
    at_least: Ability | None = None
    exactly: Ability | None = None
    ranks_above: Whole = 0
    """How far above the `at_least` or `exactly` ability."""
    rank: RankCell | None = None
    """A rank that is not rolled. Shift 0 is no rank at all."""
    bonus: str = ""
    """The powers from which one bonus power comes. A category stands for those on its d10."""
    needs_limitation: bool = False

    def fixed_rank(self, abilities: Mapping[str, Rank]) -> Rank | None:
        return abilities[self.exactly].moved(self.ranks_above) if self.exactly else self.rank

    def least_rank(self, abilities: Mapping[str, Rank]) -> Rank:
        ability = self.at_least or self.exactly
        return abilities[ability].moved(self.ranks_above) if ability else Rank.SHIFT_0

    def bonus_among(self, powers: Sequence[Listed]) -> list[Listed]:
        named = names_in(self.bonus)
        return [row for row in powers if row.name in named or (row.category in named and row.d10_lo)]


POWER_RULES = Table(
    "power-rules",
    "Least and fixed ranks, bonus powers and required limitations",
    "Advanced Set, by fan transcriptions; several rows have only one.",
    FOLDER,
    PowerRule,
    (unique("power"),),
)


def rule_for(rows: Sequence[PowerRule], power: str) -> PowerRule:
    return next((row for row in rows if row.power == power), None) or PowerRule(power=power)


def slots_filled(power: Listed, origin: str | None) -> int:
    return 1 if (power.name, origin) == (IMMORTALITY, ALIEN) else power.slots


def limited_rank(power: str, rank: Rank, cap: Rank) -> Rank:
    """A power's rank once it takes a limitation, whose severity sets the cap."""
    return max(rank, rank.moved(2 if power == "Blending" else 1, highest=cap))


def most_equipment_of_a_mutant(powers: int) -> int:
    """More than half of a mutant's powers are inborn."""
    return (powers - 1) // 2
