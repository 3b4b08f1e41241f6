from typing import Annotated

from ledger.inputs import Name, Text
from ledger.requests import Argument, Option, Right, Task
from ledger.requests._fields import Versus
from ledger.requests.roll import Rolling


class Stunt(Rolling):
    """Try a power stunt."""

    command, task, for_players = "stunt", Task.PLAY, Right.ACTS
    examples = ({"name": "kestrel", "power": "flight", "title": "Tailwind"},)

    power: Annotated[Name, Argument("The power to stretch.", "POWER")]
    title: Annotated[Name, Argument("The stunt's name, the same each time.", "TITLE")]
    vs: Versus = None
    targets: Annotated[Text | None, Option("Whom its effect is for.", "NAMES", called=("on",))] = None
