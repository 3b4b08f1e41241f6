from typing import Annotated

from ledger.inputs import Name, Text
from ledger.names import folded
from ledger.requests import Argument, Option, Request, Right, Task
from ledger.requests._fields import Who


class Describe(Request):
    """Write a character's background, or any other particular."""

    command, task, for_players = "describe", Task.CHARACTERS, Right.MAKES
    examples = ({"name": "kestrel", "heading": "background", "text": "A test pilot who never landed."},)

    name: Who
    heading: Annotated[
        Name, Argument("background or any other; also origin, identity, code or role.", "HEADING")
    ]
    text: Annotated[Text, Argument('What stands under it. "" removes it.', "TEXT")]

    shared: Annotated[bool, Option("Show it to all the players, whatever its heading.")] = False

    def judges_fields(self) -> list[str]:
        return ["heading"] * (folded(self.heading) in ("origin", "identity", "code", "role"))
