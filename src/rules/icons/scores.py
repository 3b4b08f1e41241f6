"""Levels, Stamina and starting Determination. Open Game Content, usable only under OGL.txt."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, get_args

Ability: TypeAlias = Literal["prowess", "coordination", "strength", "intellect", "awareness", "willpower"]
ABILITIES: tuple[Ability, ...] = get_args(Ability)

VITAL_ABILITIES = ("strength", "willpower")
"""Those whose sum is Stamina."""

HIGHEST_LEVEL = 10
HIGHEST_SPECIALTY = 3
MOST_ASPECTS = 5
"""Of qualities, and again of challenges."""
_HUMAN_PEAK = 6


def stamina(strength: int, willpower: int) -> int:
    return strength + willpower


def starting_determination(abilities: Iterable[int], power_slots: int) -> int:
    """`power_slots` counts a double power twice."""
    return max(1, 6 - power_slots - sum(level > _HUMAN_PEAK for level in abilities))
