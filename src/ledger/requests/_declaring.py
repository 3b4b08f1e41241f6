"""What a declaration can say."""

from dataclasses import KW_ONLY, dataclass
from enum import StrEnum
from typing import Any, ClassVar, Self, get_origin

from pydantic import ModelWrapValidatorHandler, ValidationError, model_validator

from ledger.aggregates.stored import Frozen
from ledger.errors import Refusal


class Task(StrEnum):
    """The headings under which commands are listed."""

    START = "Start"
    CHARACTERS = "Characters"
    PLAY = "Play"
    FIGHTS = "Fights"
    KARMA = "Karma"
    CORRECTIONS = "Corrections"
    LOOKING_BACK = "Looking back"
    HOUSE_RULES = "House rules"
    SAFEKEEPING = "Sharing and safekeeping"


@dataclass(frozen=True)
class Parameter:
    """How a person gives a field. A field that has none is only for programs."""

    help: str
    takes: str = ""
    """The kind of word that fills it, such as NAME or RANK. Help shows this, and completion goes by it."""
    _: KW_ONLY
    choices: tuple[str, ...] = ()
    """The usual words for it. The game has the last say."""
    called: tuple[str, ...] = ()
    """What people call it, where that is not the field's name."""
    heading: str | None = None


class Argument(Parameter):
    """Given by its place."""


class Option(Parameter):
    """Given by its name."""


class Request(Frozen):
    """A request to write one entry. Its docstring is its help. Making a malformed one raises `Refusal`."""

    command: ClassVar[str]
    """It is stored, so it never changes."""
    task: ClassVar[Task | None] = None
    """None where a front end makes the request out of something else, such as a file."""
    examples: ClassVar[tuple[dict[str, Any], ...]] = ()
    """Values for its fields, and for `dice`, `why` and `dry_run`."""
    is_public: ClassVar[bool] = True
    """Whether `import ledger` offers it."""
    corrects: ClassVar[bool] = False
    """Whether it revises other entries, and so has no handler."""
    takes_dice: ClassVar[bool] = False
    reworked_unasked: ClassVar[bool] = False
    """See `Decision.reworked_unasked`."""
    amount_field: ClassVar[str] = "amount"
    character_field: ClassVar[str] = "name"
    """The field that names whom it is about. Their game handles it."""

    @classmethod
    def parameters(cls) -> dict[str, Parameter]:
        return {
            name: each
            for name, field in cls.model_fields.items()
            for each in field.metadata
            if isinstance(each, Parameter)
        }

    def as_stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)

    def amended(self, changes: dict[str, Any]) -> Self:
        """With another `amount`, `character` or `target`, whatever this request calls them."""
        fields, values = type(self).model_fields, self.model_dump()
        for what, value in changes.items():
            name = {"amount": self.amount_field, "character": self.character_field}.get(what, what)
            if name not in fields:
                raise Refusal(
                    "no-such-field",
                    "`{command}` has no {field} to amend. Undo it and enter it again.",
                    command=self.command,
                    field=what,
                )
            values[name] = (str(value),) if get_origin(fields[name].annotation) is tuple else str(value)
        return self.model_validate(values)

    @model_validator(mode="wrap")
    @classmethod
    def _refuse_if_malformed(cls, given: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        try:
            return validate(given)
        except ValidationError as error:
            fault = error.errors()[0]
            field = str(fault["loc"][0]).replace("_", " ") if fault["loc"] else "request"
            if fault["type"] == "missing":
                raise Refusal(
                    "field-missing", "`{command}` needs the {field}.", command=cls.command, field=field
                ) from None
            raise Refusal(
                "field-malformed",
                "The {field} can't be {given:.60}: {reason}.",
                field=field,
                fault=fault["type"],
                given=repr(fault["input"]),
                reason=fault["msg"].removeprefix("Value error, ").replace("Input should", "it must"),
            ) from None
