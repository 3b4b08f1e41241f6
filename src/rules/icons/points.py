"""Buying a hero with points. Open Game Content, usable only under OGL.txt."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.icons.scores import ABILITIES

_USUAL_HIGHEST = 8


class Bought(NamedTuple):
    """Levels, by trait."""

    abilities: Mapping[str, int]
    powers: Mapping[str, int]
    specialties: Mapping[str, int]
    surcharge: int = 0
    """What double powers cost beyond a point a level, if the Game Master charges for them."""

    @property
    def cost(self) -> int:
        levels = (*self.abilities.values(), *self.powers.values(), *self.specialties.values())
        return sum(levels) + self.surcharge

    def faults(self, budget: int) -> Iterator[str]:
        """Every limit that is broken, so that all can be mended at once."""
        if missing := [ability for ability in ABILITIES if ability not in self.abilities]:
            yield f"Every ability takes at least 1 point: add {' '.join(f'{each}=1' for each in missing)}."
        levels = {**{ability.title(): level for ability, level in self.abilities.items()}, **self.powers}
        high = [f"{name} {level}" for name, level in levels.items() if level > _USUAL_HIGHEST]
        if len(high) > 1:
            yield f"Only one ability or power may be above {_USUAL_HIGHEST}, not {' and '.join(high)}."
        if self.cost > budget:
            yield (
                f"That costs {self.cost} points, and the budget is {budget}. "
                f"Drop {self.cost - budget}, or raise the budget with --points."
            )
