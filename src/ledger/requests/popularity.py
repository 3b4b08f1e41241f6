from typing import Annotated

from ledger.inputs import Name
from ledger.requests import Argument, Option, Request, Task
from ledger.requests._fields import Who


class Popularity(Request):
    """Change a character's Popularity."""

    command, task = "popularity", Task.KARMA
    examples = ({"name": "kestrel", "change": "rescue"},)
    amount_field = "change"

    name: Who
    change: Annotated[Name, Argument("An amount, or a listed deed.", "AMOUNT|DEED")]
    civilian: Annotated[bool, Option("The secret identity's own.")] = False
