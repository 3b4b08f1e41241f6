"""What may be asked of the ledger: the base of every request, and the bounds on its values."""

import getpass
import os
import re
import unicodedata
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, Field, ModelWrapValidatorHandler, ValidationError, model_validator

from ledger.aggregates.event import Frozen
from ledger.errors import Refusal

LARGEST = 1_000_000_000
LONGEST_NAME = 200
LONGEST_TEXT = 20_000


def checked_text(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"That text has {len(text):,} characters, and the limit is {LONGEST_TEXT:,}.")
    if re.search("[\0\ud800-\udfff]", text):
        raise Refusal("That text holds bytes that are not characters. Check your terminal's encoding.")
    return text.strip()


def checked_name(text: str) -> str:
    name = " ".join(checked_text(text).split())
    if not name:
        raise Refusal("A name can't be blank.")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"That name has {len(name):,} characters, and the limit is {LONGEST_NAME}.")
    if any(unicodedata.category(letter) == "Cc" for letter in name):
        raise Refusal(f"{name!a:.60} holds a control character.")
    return name


Name = Annotated[str, AfterValidator(checked_name)]
Text = Annotated[str, AfterValidator(checked_text)]
Signed = Annotated[int, Field(ge=-LARGEST, le=LARGEST)]
Count = Annotated[int, Field(ge=0, le=LARGEST)]
Positive = Annotated[int, Field(ge=1, le=LARGEST)]


class Asked(Frozen):
    """A request to write one entry. Making a malformed one raises `Refusal`."""

    command: ClassVar[str]

    @model_validator(mode="wrap")
    @classmethod
    def _refuse_if_malformed(cls, given: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        try:
            return validate(given)
        except ValidationError as error:
            fault = error.errors()[0]
            field = str(fault["loc"][0]).replace("_", " ") if fault["loc"] else "request"
            if fault["type"] == "missing":
                raise Refusal(f"`{cls.command}` needs the {field}.") from None
            reason = fault["msg"].removeprefix("Value error, ").replace("Input should", "it must")
            raise Refusal(f"The {field} can't be {fault['input']!r:.60}: {reason}.") from None


def faces_in(typed: str | Sequence[int]) -> list[int]:
    """Read `57,80,00`, where 00 is 100."""
    if not isinstance(typed, str):
        return list(typed)
    words = re.split(r"[,\s]+", typed.strip(", "))
    for word in words:
        if not re.fullmatch(r"[0-9]{1,4}", word):
            raise Refusal(f"'{word}' is not the face of a die. Give them in order, like --dice 57,80.")
    return [100 if word == "00" else int(word) for word in words]


def author(given: str | None) -> str:
    if given is not None:
        return checked_name(given)
    try:
        return checked_name(os.environ.get("HERO_USER", "").strip() or getpass.getuser())
    except (KeyError, OSError):
        return "unknown"
