from typing import Annotated

from ledger.inputs import Name
from ledger.requests import Argument, Option, Right, Task
from ledger.requests.roll import Rolling


class Resist(Rolling):
    """Try again to break free of a power."""

    command, task, for_players = "resist", Task.FIGHTS, Right.ACTS
    examples = ({"name": "kestrel", "condition": "held"},)

    condition: Annotated[Name | None, Argument("Which, if there are several.", "CONDITION")] = None
    danger: Annotated[bool, Option("They are in mortal danger, and so may spend Karma.", judges=True)] = False
