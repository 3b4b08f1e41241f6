from typing import Annotated

from ledger.errors import NotAllowed
from ledger.inputs import Name
from ledger.requests import Option, Request, Right, Task
from ledger.requests._fields import Helper, Who


class Aid(Request):
    """Stop someone dying."""

    command, task, for_players = "aid", Task.FIGHTS, Right.ACTS
    examples = ({"name": "rustjaw", "helper": "kestrel"},)
    takes_dice = True

    name: Who
    helper: Helper = None
    care: Annotated[
        Name | None,
        Option("From anyone at hand:", "CARE", choices=("first-aid", "medicine", "telepathy"), judges=True),
    ] = None

    def acting(self) -> list[str]:
        if self.helper is None:
            raise NotAllowed("aid-from-nobody", "Say which of your heroes gives the aid.")
        return [self.helper]
