from typing import Annotated

from ledger.inputs import Name
from ledger.requests import Argument, Request, Task
from ledger.requests._fields import Who


class Adjust(Request):
    """Set any number on a sheet, visibly and with a reason."""

    command, task = "adjust", Task.CORRECTIONS
    reworked_unasked = True
    examples = ({"name": "kestrel", "field": "karma", "value": "100", "why": "from the paper sheet"},)
    amount_field = "value"

    name: Who
    field: Annotated[Name, Argument("karma, health, an ability, a power and so on.", "FIELD")]
    value: Annotated[Name, Argument("The number, or rank, that it should be.", "VALUE")]
