from typing import Annotated

from ledger.inputs import Name, Positive, Text
from ledger.requests import Argument, Option, Request, Right, Task
from ledger.requests._fields import Code, Identity, NewName, Npc, Origin, System


class Build(Request):
    """Buy a character with points. Marvel needs the house rule point-buy."""

    command, task, for_players = "build", Task.CHARACTERS, Right.MAKES
    examples = (
        {"name": "Watch", "traits": ("fighting=Am", "resources=Ex", "talent:Guns=3"), "system": "uh"},
    )
    amount_field, names_anew = "points", True

    name: NewName
    system: System = None
    traits: Annotated[
        tuple[Text, ...],
        Argument(
            "An ability, resources or popularity, or a kind and a name, like power:Flight=5.", "TRAIT=VALUE"
        ),
    ] = ()
    points: Annotated[Positive | None, Option("The budget, if not the usual one.", "N", judges=True)] = None
    origin: Origin = None
    identity: Identity = None
    code: Code = None
    npc: Npc = False
    villain: Annotated[bool, Option("Universal Heroes: Popularity runs the other way.", judges=True)] = False
    raised: Annotated[
        Name | None, Option("Marvel: an altered human's free rank.", "ABILITY", called=("raise",))
    ] = None
