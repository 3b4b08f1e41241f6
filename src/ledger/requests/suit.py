from typing import Annotated

from ledger.inputs import Name
from ledger.requests import Argument, Option, Request, Task
from ledger.requests._fields import Who


class Suit(Request):
    """Put a battlesuit on or take it off; fit a new one, or scrap it."""

    command, task = "suit", Task.CHARACTERS
    examples = ({"name": "kestrel", "action": "fit", "shifts": "0,1,3,2"},)
    takes_dice = True

    name: Who
    action: Annotated[Name, Argument("One of", "ACTION", choices=("on", "off", "fit", "scrap"))]
    shifts: Annotated[Name | None, Option("A new suit's four shifts of rank, if not rolled.", "F,A,S,E")] = (
        None
    )
