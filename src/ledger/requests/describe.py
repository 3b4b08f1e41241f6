from typing import Annotated

from ledger.aggregates.generation import CHANGES_REQUESTED
from ledger.errors import NotAllowed
from ledger.inputs import Name, Text
from ledger.names import folded
from ledger.requests import Argument, Option, Request, Right, Task
from ledger.requests._fields import Who

_JUDGES_HEADINGS = ("origin", "identity", "code", "role", CHANGES_REQUESTED)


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

    def acting(self) -> list[str]:
        if (heading := folded(self.heading)) in _JUDGES_HEADINGS:
            raise NotAllowed(
                "judges-heading", "Only the Judge may settle a hero's {heading}.", heading=heading
            )
        return [self.name]
