"""Holding entries back, so that several can be saved together or not at all."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from eventsourcing.persistence import AggregateRecorder, StoredEvent


class StagingRecorder(AggregateRecorder):
    """Reads as if its rows followed those of the recorder beneath, which it never writes to."""

    def __init__(self, beneath: AggregateRecorder) -> None:
        self.rows: list[StoredEvent] = []
        self._beneath = beneath
        self._by_stream: dict[UUID | str, list[StoredEvent]] = defaultdict(list)

    def insert_events(self, stored_events: Sequence[StoredEvent], **kwargs: Any) -> None:
        self.rows.extend(stored_events)
        for row in stored_events:
            self._by_stream[row.originator_id].append(row)

    def select_events(
        self,
        originator_id: UUID | str,
        *,
        gt: int | None = None,
        lte: int | None = None,
        desc: bool = False,
        limit: int | None = None,
    ) -> Sequence[StoredEvent]:
        staged = self._by_stream.get(originator_id, [])
        # What another writer has saved meanwhile stays out of sight; saving will then conflict.
        bounds = [
            bound
            for bound in (lte, staged[0].originator_version - 1 if staged else None)
            if bound is not None
        ]
        saved = self._beneath.select_events(
            originator_id, gt=gt, lte=min(bounds, default=None), desc=desc, limit=limit
        )
        wanted = [
            row
            for row in staged
            if (gt is None or row.originator_version > gt) and (lte is None or row.originator_version <= lte)
        ]
        return ([*reversed(wanted), *saved] if desc else [*saved, *wanted])[:limit]
