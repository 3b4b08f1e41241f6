from typing import Annotated

from pydantic import BeforeValidator, Field

from ledger.inputs import Name, Signed, Text, faces_in
from ledger.requests import Argument, Option
from ledger.requests._fields import EntryNumber
from ledger.requests.undo import Correction

_Faces = Annotated[tuple[int, ...], BeforeValidator(faces_in)]
_Percentage = Annotated[str, Field(pattern=r"^[+-]?[0-9]{1,4}%$")]


class Amend(Correction):
    """Change an entry's dice, amount, character or reason, and work out what follows."""

    command = "amend"
    examples = ({"entry": 12, "dice": "38", "why": "misread the tens"},)

    entry: Annotated[EntryNumber, Argument("Its number in the log.", "ENTRY")]
    dice: Annotated[_Faces | None, Option("Its right dice, in order, like 57,80.", "FACES")] = None
    amount: Annotated[Signed | _Percentage | None, Option("Its right amount.", "N|N%")] = None
    character: Annotated[Name | None, Option("Whom it was really for.", "NAME")] = None
    target: Annotated[Name | None, Option("An attack's real target.", "NAME")] = None
    reason: Annotated[
        Text | None, Option("Its right reason. With no other change, the amendment's own serves.", "TEXT")
    ] = None
