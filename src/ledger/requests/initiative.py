from typing import Annotated

from ledger.inputs import Text
from ledger.requests import Argument, Request, Task


class Initiative(Request):
    """Roll for who acts first."""

    command, task = "initiative", Task.FIGHTS
    examples = ({"names": "kestrel,rustjaw"},)
    takes_dice = True
    character_field = "names"

    names: Annotated[Text | None, Argument("Else those who are fighting.", "NAMES")] = None
