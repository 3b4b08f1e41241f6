from typing import Annotated

from ledger.inputs import Name, Text
from ledger.requests import Argument, Request, Task
from ledger.requests._fields import Who


class Describe(Request):
    """Write a character's background, or any other particular."""

    command, task = "describe", Task.CHARACTERS
    examples = ({"name": "kestrel", "heading": "background", "text": "A test pilot who never landed."},)

    name: Who
    heading: Annotated[
        Name, Argument("background or any other; also origin, identity, code or role.", "HEADING")
    ]
    text: Annotated[Text, Argument('What stands under it. "" removes it.', "TEXT")]
