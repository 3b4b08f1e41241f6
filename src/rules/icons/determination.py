"""What Determination buys. Open Game Content, usable only under OGL.txt."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from rules.tables import Key, Row, Table, Whole, has_all, unique

DETERMINED_EFFORT, FOCUSED_EFFORT, STUNT = "determined-effort", "focused-effort", "stunt"
RETCON, RECOVER, REFUSE_COMPEL, HOLD_ON = "retcon", "recover", "refuse-compel", "hold-on"
NAMES = (DETERMINED_EFFORT, FOCUSED_EFFORT, STUNT, RETCON, RECOVER, REFUSE_COMPEL, HOLD_ON)


class Use(Row):
    use: Key
    cost: Whole = Field(ge=1, le=10)
    """For a determined effort, the price of each bonus, and so the least that it costs."""
    tag: Annotated[Literal["required", "expected", "optional"], BeforeValidator(str.casefold)]
    """Without a tag, a `required` use is refused and an `expected` one gets a warning."""


USES = Table(
    "icons-determination",
    "Icons: what each use of Determination costs, and whether it tags a quality",
    "Unconfirmed: pieced together from the designer's articles and players' pages.",
    "icons",
    Use,
    (unique("use"), has_all("use", NAMES)),
)


def use_named(uses: Sequence[Use], name: str) -> Use:
    return next(row for row in uses if row.use == name)


def bonuses_needed(effect: int, wanted_effect: int, bonus: int) -> int:
    """How many bonuses lift an effect to the one wanted."""
    shortfall = max(0, wanted_effect - effect)
    return (shortfall + bonus - 1) // bonus


def recovered(strength: int, willpower: int) -> int:
    """The Stamina that a hero regains by spending Determination to recover."""
    return max(strength, willpower)
