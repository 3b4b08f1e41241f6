"""A ledger in one SQLite file."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from eventsourcing.sqlite import SQLiteApplicationRecorder
from eventsourcing.utils import retry

from ledger.errors import StorageError
from ledger.in_use import SIDECAR, beside, refuse_if_companion
from ledger.store.backend import EVENTS, SNAPSHOTS, Backend
from ledger.store.new_file import new_ledger_file
from ledger.store.records import Row
from ledger.store.sqlite_access import ChangedWhileRead, FileDatastore, Mode

_ADVICE = {
    "SQLITE_BUSY": "is locked by another program. Close that program and try again.",
    "SQLITE_FULL": "can't grow: the disk is full. Nothing was written; free some space and try again.",
    "SQLITE_IOERR": "could not be read or written: the disk is full or failing. Nothing was written.",
    "SQLITE_READONLY": "is read-only. Copy it to a folder that you can write to, with `hero backup`.",
    "SQLITE_READONLY_DBMOVED": "was moved or replaced while it was open. Nothing was written; open it again.",
    "SQLITE_READONLY_ROLLBACK": "has an unfinished write. Open it once as someone who may write to it.",
    "SQLITE_CANTOPEN": "can't be opened. Check that you may read it and write to its folder.",
    "SQLITE_NOTADB": "is not a hero ledger. Name one with --ledger, or start one with `hero init`.",
    "SQLITE_CORRUPT": "is damaged or cut short. Restore a backup.",
}

_again_if_changed = retry(ChangedWhileRead, max_attempts=20)


class _Recorder(SQLiteApplicationRecorder):
    def __init__(self, datastore: FileDatastore, table: str) -> None:
        super().__init__(datastore, table)
        # A row edited in another tool comes back as text, and must still reach the seal as bytes.
        columns = "originator_id, originator_version, topic, CAST(coalesce(state, '') AS BLOB) AS state"
        self.select_events_statement = self.select_events_statement.replace("*", columns)

    @_again_if_changed
    def select_events(self, *args: Any, **kwargs: Any) -> Sequence[Row]:
        return super().select_events(*args, **kwargs)


class SQLiteBackend(Backend):
    events: _Recorder
    snapshots: _Recorder

    def __init__(self, path: Path, name: str, mode: Mode) -> None:
        self.name, self.path, self.sidecar_path = name, path, None
        self._datastore = FileDatastore(path.resolve(), mode)
        self.events = _Recorder(self._datastore, EVENTS)
        self.snapshots = _Recorder(self._datastore, SNAPSHOTS)

    def sql(self, statement: str) -> list[tuple[Any, ...]]:
        with self.explaining_errors():
            return [tuple(row) for row in self._fetch(statement.format(schema=""))]

    @_again_if_changed
    def _fetch(self, statement: str) -> Any:
        with self._datastore.transaction(commit=not statement.startswith("SELECT")) as cursor:
            cursor.execute(statement)
            return cursor.fetchall()

    @contextmanager
    def explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorname", "")
            family = "_".join(code.split("_")[:2])
            advice = _ADVICE.get(code) or _ADVICE.get(family, f"could not be used: {error}.")
            raise StorageError(f"{self.name} {advice}") from error

    def close(self) -> None:
        self._datastore.close()

    def check(self) -> None:
        if not self.sql("SELECT 1 FROM sqlite_master WHERE name = 'hero_ledger'"):
            raise StorageError(f"{self.name} {_ADVICE['SQLITE_NOTADB']}")
        self._check_format()

    def set_up(self) -> None:
        with self.explaining_errors():
            self.events.create_table()
            self.snapshots.create_table()
        for change in ("UPDATE", "DELETE"):
            self.sql(
                f"CREATE TRIGGER no_{change.lower()} BEFORE {change} ON {EVENTS} "
                "BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END"
            )
        self._mark_format()


def open_file(path: Path) -> Backend:
    refuse_if_companion(path)
    try:
        found = path.is_file()
    except OSError as error:
        raise StorageError(f"{path} can't be opened: {error.strerror}.") from error
    if not found:
        raise StorageError(f"There is no ledger at {path}. Start one with `hero init NAME`, or use --ledger.")
    real = path.resolve()
    writable = os.access(real, os.W_OK) and os.access(real.parent, os.W_OK)
    backend = SQLiteBackend(path, str(path), "rw" if writable else "ro")
    try:
        backend.check()
    except StorageError:
        backend.close()
        raise
    backend.sidecar_path = beside(real, SIDECAR) if writable else None
    return backend


@contextmanager
def create_file(path: Path) -> Iterator[Backend]:
    with new_ledger_file(path) as scratch, closing(SQLiteBackend(scratch, str(path), "rwc")) as backend:
        backend.set_up()
        yield backend
