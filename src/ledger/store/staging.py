"""Holding entries back, so that several can be saved together or not at all."""

from collections.abc import Sequence
from typing import Any

from eventsourcing.persistence import AggregateRecorder, StoredEvent
from eventsourcing.popo import POPOAggregateRecorder


class StagingRecorder(POPOAggregateRecorder):
    """Reads as if its rows followed those of the recorder beneath, which it never writes to."""

    def __init__(self, beneath: AggregateRecorder) -> None:
        super().__init__()
        self.rows, self._beneath = self._stored_events, beneath

    def select_events(self, originator_id: Any, **bounds: Any) -> Sequence[StoredEvent]:
        staged = super().select_events(originator_id, **bounds)
        # What another writer has saved meanwhile stays out of sight; saving will then conflict.
        for first in super().select_events(originator_id, lte=bounds.get("lte"), limit=1):
            bounds["lte"] = first.originator_version - 1
        saved = self._beneath.select_events(originator_id, **bounds)
        return ([*staged, *saved] if bounds.get("desc") else [*saved, *staged])[: bounds.get("limit")]
