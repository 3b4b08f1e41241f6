"""The rules in force at an entry's place in the story."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ledger.aggregates import campaign
from ledger.engine.subject import Subject
from ledger.errors import Refusal

if TYPE_CHECKING:
    from rules.options import Setting, Switch
    from rules.tables import R, Table


class Rulebook:
    def __init__(self, subject: Subject) -> None:
        self._campaign = subject
        self._applied: dict[str, None] = {}

    def is_on(self, switch: Switch) -> bool:
        return self._campaign.get(campaign.SWITCH[switch.name])

    def applies(self, switch: Switch) -> bool:
        """Whether a house rule is on, asked where it would matter: the next event will name it."""
        if on := self.is_on(switch):
            self._applied[switch.name] = None
        return on

    def require(self, switch: Switch) -> None:
        if not self.applies(switch):
            raise Refusal(
                "rule-is-off", "That takes the house rule {switch}, which is off.", switch=switch.name
            )

    def word(self, setting: Setting) -> str:
        return self._campaign.get(campaign.SETTING[setting.name]) or setting.default

    def number(self, setting: Setting) -> int:
        return int(self.word(setting))

    def table(self, table: Table[R]) -> tuple[R, ...]:
        return table.rows(self.loaded_text(table))

    def loaded_text(self, table: Table[Any]) -> str | None:
        """The Judge's own version of a table, if there is one."""
        digest = self._campaign.get(campaign.TABLE[table.name])
        return self._campaign.peek(campaign.TABLE_TEXT[digest]) if digest else None

    def is_stand_in(self, table: Table[Any]) -> bool:
        return table.stand_in and self.loaded_text(table) is None

    def take_applied(self) -> tuple[str, ...]:
        applied, self._applied = tuple(self._applied), {}
        return applied
