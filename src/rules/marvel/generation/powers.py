"""What particular powers do at generation: fixed and least ranks, bonus powers and limitations."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Literal, TypeAlias

from pydantic import BeforeValidator

from rules.faserip.ranks import Rank, RankCell
from rules.marvel.generation import FOLDER
from rules.marvel.generation.origins import ALIEN, HI_TECH, MUTANT
from rules.marvel.generation.traits import names_in
from rules.marvel.lists import Listed
from rules.tables import Row, Table, Whole, unique

IMMORTALITY = "Immortality"
ALTER_EGO = "Alter Ego"
BODY_ARMOR = "Body Armor"
INVULNERABILITY = "Invulnerability"
RAISE_LOWEST = "Raise Lowest Ability"
ULTIMATE_SKILL = "Ultimate Skill"
RESISTANCES = "Resistances"
INBORN, EQUIPMENT = SOURCES = ("inborn", "equipment")

# A limitation raises a few powers, as far as a cap that its severity sets.
MOST_LIMITED = 3
CAPS = tuple(rank for rank in Rank if Rank.EXCELLENT <= rank <= Rank.UNEARTHLY)
USUAL_CAP = Rank.MONSTROUS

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

    def bonus_among(self, powers: Iterable[Listed]) -> list[Listed]:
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
    return max(rank, rank.moved(2 if power == "Blending" else 1, highest=cap))


def lowest_raised(number: int) -> int:
    return max(number, min(number + 20, Rank.MONSTROUS.highest))


def usual_source(origin: str, so_far: Sequence[str] = ()) -> str:
    if origin == ALIEN and so_far:
        return so_far[-1]
    return EQUIPMENT if origin == HI_TECH else INBORN


def is_source_forced(origin: str, so_far: Sequence[str], powers: int) -> bool:
    """All of a Hi-Tech hero's powers are equipment, and more than half of a mutant's are inborn."""
    return origin == HI_TECH or (origin == MUTANT and so_far.count(EQUIPMENT) >= (powers - 1) // 2)
