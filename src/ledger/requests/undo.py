from typing import Annotated, Self

from pydantic import BeforeValidator, model_validator

from ledger.errors import Refusal
from ledger.inputs import Name, some_entries
from ledger.requests import Argument, Option, Request, Right, Task


class Correction(Request):
    """What undo, redo and amend share: the Judge's word on later entries that would come out otherwise."""

    task, corrects = Task.CORRECTIONS, True

    rework: bool = False
    as_played: bool = False
    cascade: bool = False


class Undo(Correction):
    """Take back an entry, or several as one, and work out what follows. Nothing is erased."""

    command, for_players = "undo", Right.PROPOSES
    examples = ({}, {"entry": 12, "dry_run": True}, {"entry": "118-123,127"}, {"session": "Bank Job"})

    entry: Annotated[
        Annotated[int | str, BeforeValidator(some_entries)] | None,
        Argument("A number, a range or a list. Else the latest action that stands.", "ENTRY"),
    ] = None
    session: Annotated[
        Name | None, Option("All of a session, by its number or title.", "SESSION", judges=True)
    ] = None

    @model_validator(mode="after")
    def _one_or_the_other(self) -> Self:
        if self.entry and self.session:
            raise Refusal("entries-or-session", "Name either some entries or a session.")
        return self
