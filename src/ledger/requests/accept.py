from typing import Annotated

from ledger.requests import Argument, Request, Task
from ledger.requests._fields import EntryNumber


class Accept(Request):
    """Carry out a player's proposal, at today's price."""

    command, task, answers = "accept", Task.PLAYERS, True
    examples = ({"entry": 31},)

    entry: Annotated[EntryNumber, Argument("The proposal's number.", "PROPOSAL")]
