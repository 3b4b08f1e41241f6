from typing import Annotated

from ledger.requests import Option, Request, Right, Task
from ledger.requests._fields import Who


class HoldOn(Request):
    """Pay 50 Karma to stay alive another turn."""

    command, task, for_players = "hold-on", Task.FIGHTS, Right.ACTS
    examples = ({"name": "kestrel"},)
    takes_dice = True

    name: Who
    feat: Annotated[bool, Option("Pay 200 for a fresh Endurance FEAT instead.")] = False
