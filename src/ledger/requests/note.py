from typing import Annotated

from ledger.inputs import Text
from ledger.requests import Argument, Option, Request, Task


class Note(Request):
    """Add a line to the story."""

    command, task = "note", Task.PLAY
    examples = ({"text": "The vault door is already open."},)

    text: Annotated[Text, Argument("A line of story.", "TEXT")]
    secret: Annotated[bool, Option("Keep it from the players.")] = False
