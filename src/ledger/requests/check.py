from typing import Annotated

from ledger.requests import Option, Task
from ledger.requests.roll import Rolling


class Check(Rolling):
    """Settle a character's oldest pending check."""

    command, task = "check", Task.FIGHTS
    examples = ({"name": "kestrel", "dice": "92"},)

    waive: Annotated[bool, Option("Let it go unrolled.")] = False
