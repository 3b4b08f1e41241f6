from typing import Annotated

from pydantic import Field

from ledger.inputs import Name
from ledger.requests import Argument, Option, Request, Right, Task
from ledger.requests._fields import Whom


class Award(Request):
    """Give or take Karma, or Determination."""

    command, task, for_players = "award", Task.KARMA, Right.PROPOSES
    examples = (
        {"names": "kestrel,tin", "deeds": ("stop-robbery", "rescue=2", "foe=rustjaw"), "split": True},
        {"names": "kestrel", "deeds": ("-10",), "why": "missed a date"},
    )
    amount_field, character_field = "deeds", "names"

    names: Whom
    deeds: Annotated[
        tuple[Name, ...], Field(min_length=1), Argument("Amounts, percentages, or any listed deeds.", "DEED")
    ]
    split: Annotated[bool, Option("Share what is won. Losses are never shared.")] = False
