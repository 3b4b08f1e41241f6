"""The three corrections, and which entry each of them is aimed at."""

import shlex
from typing import Annotated

from pydantic import Field

from ledger.aggregates.journal import Entry
from ledger.corrections.history import History, standing_backwards
from ledger.errors import Refusal
from ledger.inputs import Asked, Name, Positive, Signed, Text

_NOT_ACTIONS = ("init", "undo", "redo")


class Correction(Asked):
    rework: bool = False
    """Decide again, with their own dice, the later entries that would no longer make sense."""
    cascade: bool = False
    """Undo those that still would not."""

    def aim(self, history: History, head: int) -> Entry:
        raise NotImplementedError

    def words(self, target: int) -> str:
        """The command as it would be typed, for advice."""
        return f"{self.command} {target}"


class Undo(Correction):
    """Take back an entry: by default, the latest action that still stands."""

    command = "undo"

    entry: Positive | None = None

    def aim(self, history: History, head: int) -> Entry:
        if self.entry == 1:
            raise Refusal("Entry #1 began the campaign, and can't be undone.")
        if self.entry is not None:
            return history.entry(self.entry)
        for entry in standing_backwards(history, head):
            if entry.decision.command not in _NOT_ACTIONS:
                return entry
        raise Refusal("There is nothing to undo.")


class Redo(Correction):
    """Reverse the latest undo that still stands."""

    command = "redo"

    def aim(self, history: History, head: int) -> Entry:
        for entry in standing_backwards(history, head):
            if entry.decision.command == Undo.command:
                return entry
        raise Refusal("There is nothing to redo: no undo is standing.")

    def words(self, target: int) -> str:
        return self.command


class Amend(Correction):
    """Change an entry's dice, amount, character, target or reason, and work out what follows."""

    command = "amend"

    entry: Positive
    dice: tuple[int, ...] | None = None
    amount: Signed | Annotated[str, Field(pattern=r"^[+-]?[0-9]{1,4}%$")] | None = None
    """A number, or for an award, a percentage."""
    character: Name | None = None
    target: Name | None = None
    reason: Text | None = None

    @property
    def changes_outcome(self) -> bool:
        return any(value is not None for value in (self.dice, self.amount, self.character, self.target))

    def aim(self, history: History, head: int) -> Entry:
        if not self.changes_outcome and self.reason is None:
            raise Refusal("Say what to amend: --dice, --amount, --character, --target or --reason.")
        entry = history.entry(self.entry)
        if entry.revisions:
            raise Refusal(
                f"#{self.entry} is itself a correction. Undo it, or amend #{entry.revisions[0].target}."
            )
        return entry

    def words(self, target: int) -> str:
        given = self.model_dump(exclude={"entry", "rework", "cascade"}, exclude_none=True)
        if self.dice:
            given["dice"] = ",".join(map(str, self.dice))
        return shlex.join(
            ["amend", str(target), *(word for key in given for word in (f"--{key}", str(given[key])))]
        )
