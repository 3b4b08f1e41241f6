from typing import Annotated

from ledger.inputs import Name, Positive
from ledger.requests import Argument, Option, Request, Task
from ledger.requests._fields import Who


class Condition(Request):
    """Begin or end a condition on the Judge's word."""

    command, task = "condition", Task.FIGHTS
    examples = ({"name": "kestrel", "condition": "stunned", "turns": 2},)
    amount_field = "turns"

    name: Who
    condition: Annotated[Name, Argument("stunned, held, nullified, or any word.", "CONDITION")]
    turns: Annotated[Positive | None, Option("How long it lasts. Else, until it is ended.", "N")] = None
    end: Annotated[bool, Option("End it.")] = False
