from typing import Annotated, Self

from ledger.inputs import Name, Text
from ledger.requests import Argument, Option, Request, Task


class Rest(Request):
    """End any fight, and let game time pass."""

    command, task = "rest", Task.PLAY
    examples = ({"span": "2h"},)
    takes_dice = reworked_unasked = True

    span: Annotated[Name, Argument("Turns, minutes, hours, days or weeks: 10t 30m 2h 1d 1w.", "SPAN")]
    care: Annotated[Text | None, Option("Those in bed under medical care.", "NAMES")] = None
    let_die: Annotated[bool, Option("Rest even though someone dies of it.")] = False

    def again(self) -> Self:
        """Deciding it again is not refused for a death, since a correction asks about a new one itself."""
        return self.model_copy(update={"let_die": True})
