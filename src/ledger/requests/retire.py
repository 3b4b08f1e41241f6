from typing import Annotated

from ledger.requests import Option, Request, Task
from ledger.requests._fields import Who


class Retire(Request):
    """Take a character out of play, keeping all their history."""

    command, task = "retire", Task.CHARACTERS
    examples = ({"name": "kestrel"},)

    name: Who
    back: Annotated[bool, Option("Return them to play.")] = False
