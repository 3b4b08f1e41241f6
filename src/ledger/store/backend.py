"""What the store asks of a database, and the choice of one."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from eventsourcing.persistence import AggregateRecorder

from ledger.errors import StorageError

Location: TypeAlias = str | PathLike[str]
"""A file's path, or a `postgresql://` URL."""

FORMAT = 1
"""The layout of the tables. Events have versions of their own."""

EVENTS, SNAPSHOTS = "stored_events", "stored_snapshots"


class Backend(ABC):
    name: str
    """How messages refer to the ledger. It never holds a password."""
    path: Path | None = None
    sidecar_path: Path | None
    """Where the read models go, or None if they must stay in memory."""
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

    def _check_format(self) -> None:
        formats = [row[0] for row in self.sql("SELECT format FROM {schema}hero_ledger")]
        if len(formats) != 1 or not isinstance(formats[0], int):
            raise StorageError(f"{self.name} does not say which format it has. Restore a backup.")
        if formats[0] > FORMAT:
            raise StorageError(
                f"{self.name} has format {formats[0]}, and this hero-ledger reads up to format {FORMAT}. "
                "Upgrade hero-ledger."
            )

    def _mark_format(self) -> None:
        self.sql("CREATE TABLE {schema}hero_ledger (format INTEGER NOT NULL)")
        self.sql(f"INSERT INTO {{schema}}hero_ledger VALUES ({FORMAT})")


def _is_url(location: Location) -> bool:
    scheme, separator, _ = str(location).partition("://")
    if separator and scheme not in ("postgresql", "postgres"):
        raise StorageError(f"A ledger is a file or a postgresql:// URL, not a {scheme}:// one.")
    return bool(separator)


def open_backend(location: Location) -> Backend:
    if _is_url(location):
        from ledger.store.postgres import open_campaign

        return open_campaign(str(location))
    from ledger.store.sqlite import open_file

    return open_file(Path(location))


def create_backend(location: Location) -> AbstractContextManager[Backend]:
    """A new, empty ledger that takes its name only if the block succeeds, and never another's place."""
    if _is_url(location):
        from ledger.store.postgres import create_campaign

        return create_campaign(str(location))
    from ledger.store.sqlite import create_file

    return create_file(Path(location))
