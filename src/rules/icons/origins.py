"""The six origins. Open Game Content, usable only under OGL.txt."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, Self, TypeAlias, get_args

from pydantic import BeforeValidator, Field, model_validator

from rules.icons.levels import ON_2D6, SOURCE, RolledRow
from rules.icons.scores import ABILITIES
from rules.tables import Key, Table, Whole, unique

NO_ORIGIN, TRAINED = "none", "trained"

Reach: TypeAlias = Literal["strength", "mental", "ability", "power", "any"]
"""What an origin's +2 may go to, the narrowest first."""
REACHING_POWERS = ("power", "any")
ABILITIES_IN_REACH: dict[str, Sequence[str]] = {
    "strength": ("strength",),
    "mental": ("intellect", "awareness", "willpower"),
    "ability": ABILITIES,
    "power": (),
    "any": ABILITIES,
}


class Origin(RolledRow):
    origin: Key
    slots: Whole = Field(0, ge=-10, le=10)
    least_slots: Whole = Field(0, ge=0, le=10)
    specialties: Whole = Field(0, ge=0, le=10)
    boosts: Whole = Field(0, ge=0, le=len(ABILITIES))
    """How many different traits get +2."""
    boost_to: Annotated[Reach, BeforeValidator(str.casefold)] | None = None
    slot_for_boost: bool = False
    """Whether one more power, an inborn one, may be taken in place of a +2."""
    bonus_power: str | None = None
    devices: bool = False
    may_double: bool = False
    """Whether two other origins may be rolled in its place."""

    @model_validator(mode="after")
    def _boosts_go_somewhere(self) -> Self:
        if bool(self.boosts) != bool(self.boost_to) or (self.slot_for_boost and not self.boosts):
            raise ValueError("boosts and boost_to go together, and slot_for_boost needs both")
        return self


ORIGINS = Table(
    "icons-origins",
    "Icons: the origins, by 2d6, and what each changes",
    SOURCE,
    "icons",
    Origin,
    (ON_2D6, unique("origin")),
)


def slots_for(rolled: int, origins: Sequence[Origin]) -> int:
    least = max((origin.least_slots for origin in origins), default=0)
    return max(least, rolled + sum(origin.slots for origin in origins))


def boosts_of(origins: Iterable[Origin]) -> list[str]:
    """The reach of each +2. The narrowest come first, so that a wide one never takes their choice."""
    reaches = [origin.boost_to for origin in origins if origin.boost_to for _ in range(origin.boosts)]
    return sorted(reaches, key=get_args(Reach).index)


def boosts_for_abilities(reaches: Sequence[str], promised: int) -> int:
    """How many of these must go to an ability, or can go to those that were `promised` one."""
    must = sum(reach not in REACHING_POWERS for reach in reaches)
    can = sum(bool(ABILITIES_IN_REACH[reach]) for reach in reaches)
    return max(must, min(promised + reaches.count("strength"), can))
