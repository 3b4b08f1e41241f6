"""Every aggregate as it stands now."""

import json
from dataclasses import dataclass, field
from typing import Any

from ledger.aggregates.character import NAME
from ledger.aggregates.event import Event
from ledger.aggregates.state import apply
from projections.tables import Row


@dataclass(slots=True)
class Sheet:
    stream: str
    name: str = ""
    """The latest name that it had, which outlives an undo so that old entries can still be told."""
    version: int = 0
    entry: int = 0
    values: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def from_row(cls, row: Row) -> "Sheet":
        stream, name, version, entry, state = row
        return cls(stream, name, version, entry, json.loads(state))

    def row(self) -> Row:
        return self.stream, self.name, self.version, self.entry, json.dumps(self.values)

    def take(self, event: Event) -> None:
        if event.changes:
            apply(self.values, event)
            self.name = self.values.get(NAME.key, self.name)
        self.version, self.entry = event.version, event.entry
