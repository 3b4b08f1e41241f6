from typing import Annotated

from ledger.inputs import Name
from ledger.requests import Argument, Option, Request, Task


class StartSession(Request):
    """Open a session."""

    command, task = "session start", Task.PLAY
    examples = ({"title": "Bank Job", "date": "3 May 1986"},)
    reworked_unasked = True

    title: Annotated[Name, Argument("What the evening is called.", "TITLE")]
    date: Annotated[Name | None, Option("The date in the story, in any form.", "GAME-DATE")] = None


class EndSession(Request):
    """Close the session, and print its summary and the ledger's seal."""

    command, task = "session end", Task.PLAY
    examples = ({},)
