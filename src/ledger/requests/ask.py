from typing import Annotated

from ledger.inputs import Name, Signed
from ledger.requests import Argument, Option, Request, Task
from ledger.requests._fields import Versus, Whom


class Ask(Request):
    """Call for a roll, which waits as a pending check. If the call is secret, only you see the result."""

    command, task = "ask", Task.PLAYERS
    examples = ({"names": "all", "trait": "intuition", "vs": "Gd"},)
    amount_field, character_field = "shift", "names"

    names: Whom
    trait: Annotated[Name, Argument("An ability, a power, a talent, resources or popularity.", "TRAIT")]
    vs: Versus = None
    shift: Annotated[Signed, Option("Column shifts, or in Icons a bonus.", "N")] = 0
