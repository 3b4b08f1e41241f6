from typing import Annotated

from ledger.requests import Option, Right, Task
from ledger.requests.roll import Rolling


class Check(Rolling):
    """Settle a character's oldest pending check."""

    command, task, for_players = "check", Task.FIGHTS, Right.ACTS
    examples = ({"name": "kestrel", "dice": "92"},)

    waive: Annotated[bool, Option("Let it go unrolled.", judges=True)] = False
