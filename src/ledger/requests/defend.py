from typing import Annotated

from ledger.inputs import Name
from ledger.requests import Argument, Option, Right, Task
from ledger.requests._fields import Versus
from ledger.requests.roll import Rolling


class Defend(Rolling):
    """Roll a defense that lasts this turn."""

    command, task, for_players = "defend", Task.FIGHTS, Right.ACTS
    examples = ({"name": "kestrel", "kind": "dodge"},)

    kind: Annotated[
        Name, Argument("One of", "DEFENSE", choices=("dodge", "evade", "block", "catch", "mega-dodge"))
    ]
    vs: Versus = None
    against: Annotated[Name | None, Option("The one foe evaded.", "NAME")] = None
    catching: Annotated[
        Name | None, Option("What is caught:", "THING", choices=("falling", "thrown", "arrow", "bullet"))
    ] = None
    aimed: Annotated[bool, Option("What is caught was aimed at the catcher.")] = False
    move: Annotated[bool, Option("Try to move an area in a mega-dodge.")] = False
