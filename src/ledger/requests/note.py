from typing import Annotated

from ledger.inputs import Text
from ledger.requests import Argument, Request, Right, Task


class Note(Request):
    """Add a line to the story."""

    command, task, for_players = "note", Task.PLAY, Right.ACTS
    examples = ({"text": "The vault door is already open."},)

    text: Annotated[Text, Argument("A line of story.", "TEXT")]
    secret: bool = False
    """The same as making the entry a secret one."""
