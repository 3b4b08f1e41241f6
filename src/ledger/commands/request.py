"""The base of every command that plays the game."""

from abc import abstractmethod
from typing import Any, ClassVar, Self

from ledger.commands.draft import Draft
from ledger.errors import Refusal
from ledger.inputs import Asked


class Request(Asked):
    reworked_unasked: ClassVar[bool] = False
    """See `Decision.reworked_unasked`."""
    amount_field: ClassVar[str] = "amount"
    character_field: ClassVar[str] = "name"

    @abstractmethod
    def decide(self, draft: Draft) -> None:
        """Record what happens on the draft, or raise `Refusal`. Nothing else may be read or changed."""

    def amended(self, *, amount: int | str | None, character: str | None, target: str | None) -> Self:
        changes: dict[str, Any] = {}
        for flag, field, value in (
            ("amount", self.amount_field, amount),
            ("character", self.character_field, character),
            ("target", "target", target),
        ):
            if value is not None:
                if field not in type(self).model_fields:
                    raise Refusal(f"`{self.command}` has no {flag} to amend. Undo it and enter it again.")
                changes[field] = self._amount_as_field(value) if flag == "amount" else value
        return self.model_validate({**self.model_dump(), **changes})

    def _amount_as_field(self, amount: Any) -> Any:
        return amount
