from typing import Annotated

from ledger.inputs import Text
from ledger.requests import Option, Request, Task
from ledger.requests._fields import Who


class Approve(Request):
    """Approve a new character, or ask for changes. A player can't play theirs until it is approved."""

    command, task = "approve", Task.CHARACTERS
    examples = ({"name": "ember"},)

    name: Who
    changes: Annotated[Text | None, Option("Ask for these changes instead.", "TEXT")] = None
