from typing import Annotated

from ledger.inputs import Name
from ledger.requests import Option, Request, Task
from ledger.requests._fields import Helper, Who


class Aid(Request):
    """Stop someone dying."""

    command, task = "aid", Task.FIGHTS
    examples = ({"name": "rustjaw", "helper": "kestrel"},)
    takes_dice = True

    name: Who
    helper: Helper = None
    care: Annotated[
        Name | None, Option("From anyone at hand:", "CARE", choices=("first-aid", "medicine", "telepathy"))
    ] = None
