from typing import Annotated

from pydantic import Field

from ledger.inputs import Text
from ledger.requests import Argument, Request, Task
from ledger.requests._fields import Who


class Remove(Request):
    """Take a trait, an alias or an item off a sheet."""

    command, task = "remove", Task.CHARACTERS
    examples = ({"name": "kestrel", "traits": ("talent:Pilot", "equipment:Rifle")},)

    name: Who
    traits: Annotated[
        tuple[Text, ...],
        Field(min_length=1),
        Argument("Any kind that can be granted, or equipment.", "KIND:NAME"),
    ]
