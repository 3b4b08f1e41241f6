from typing import Annotated

from ledger.requests import Argument, Request, Task
from ledger.requests._fields import EntryNumber


class Decline(Request):
    """Turn a player's proposal down. That player is told your reason."""

    command, task, answers, is_amendable = "decline", Task.PLAYERS, True, False
    examples = ({"entry": 31, "why": "find a teacher first"},)

    entry: Annotated[EntryNumber, Argument("The proposal's number.", "PROPOSAL")]
