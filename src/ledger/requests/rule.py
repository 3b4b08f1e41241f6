from typing import Annotated

from ledger.inputs import Name
from ledger.requests import Argument, Option, Request, Task


class SwitchRule(Request):
    """Turn a house rule on or off, from here on."""

    command = "rule switch"
    reworked_unasked = True

    switch: Annotated[Name, Argument("A house rule's name.", "SWITCH")]
    on: Annotated[bool, Option("Else off.")]


class SetRule(Request):
    """Settle a disputed point, from here on."""

    command, task = "rule set", Task.HOUSE_RULES
    examples = ({"key": "healing", "value": "hour"},)

    key: Annotated[Name, Argument("A setting's name.", "KEY")]
    value: Annotated[Name, Argument("Its new value, or `default`.", "VALUE")]
