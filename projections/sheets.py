"""Every aggregate as it stands now."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ledger.aggregates.character import KIND, NAME, PENDING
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
    places: dict[str, int] = field(default_factory=dict, compare=False)
    """Each trait, item and condition, in the order first had. One that an undo restores takes its place."""

    @classmethod
    def from_row(cls, row: Row) -> "Sheet":
        stream, name, version, entry, state, places = row
        return cls(stream, name, version, entry, json.loads(state), json.loads(places))

    def row(self) -> Row:
        values = in_order(self.values, self.places) if self.places else self.values
        return self.stream, self.name, self.version, self.entry, json.dumps(values), json.dumps(self.places)

    def take(self, event: Event) -> None:
        if event.changes:
            apply(self.values, event)
            self.name = self.values.get(NAME.key, self.name)
            if self.stream.startswith(KIND):
                self._place(event)
        self.version, self.entry = event.version, event.entry

    def _place(self, event: Event) -> None:
        for key, (before, _) in event.changes.items():
            # A pending check's key is never used twice, and sorts by itself.
            if before is None and ":" in key and not key.startswith(PENDING.prefix):
                self.places.setdefault(key, len(self.places))


def in_order(values: Mapping[str, Any], places: Mapping[str, int]) -> dict[str, Any]:
    return {key: values[key] for key in sorted(values, key=lambda key: places.get(key, -1))}
