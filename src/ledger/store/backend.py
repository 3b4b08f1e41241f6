"""What the store asks of a database."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from eventsourcing.persistence import AggregateRecorder

from ledger.aggregates.registry import FORMAT
from ledger.errors import StorageError

EVENTS, SNAPSHOTS = "stored_events", "stored_snapshots"

LOCK_SECONDS = 10
"""How long another program's lock is waited for."""


class Backend(ABC):
    name: str
    """How messages refer to the ledger. It never holds a password."""
    path: Path | None = None
    sidecar_path: Path | None
    """Where the read models go, or None if they must stay in memory."""
    format = 1
    """As it was when last looked at."""
    events: AggregateRecorder
    snapshots: AggregateRecorder

    @abstractmethod
    def sql(self, statement: str) -> list[tuple[Any, ...]]:
        """Run a statement that both databases understand. `{schema}` stands before each table's name."""

    @abstractmethod
    def explaining_errors(self) -> AbstractContextManager[None]:
        """Turn the database's errors into sentences. A version conflict passes through."""

    @abstractmethod
    def close(self) -> None: ...

    def raise_format(self, needed: int) -> None:
        """Say so before storing what an earlier release can't read, so that it refuses the whole ledger."""
        if needed > self.format:
            self.sql(f"UPDATE {{schema}}hero_ledger SET format = {needed} WHERE format < {needed}")
            self.format = needed

    def _check_format(self) -> None:
        formats = [row[0] for row in self.sql("SELECT format FROM {schema}hero_ledger")]
        if len(formats) != 1 or not isinstance(formats[0], int):
            raise StorageError(f"{self.name} does not say which format it has. Restore a backup.")
        if formats[0] > FORMAT:
            raise StorageError(
                f"{self.name} has format {formats[0]}, and this hero-ledger reads up to format {FORMAT}. "
                "Upgrade hero-ledger."
            )
        self.format = formats[0]

    def _mark_format(self) -> None:
        self.sql("CREATE TABLE {schema}hero_ledger (format INTEGER NOT NULL)")
        self.sql(f"INSERT INTO {{schema}}hero_ledger VALUES ({self.format})")
