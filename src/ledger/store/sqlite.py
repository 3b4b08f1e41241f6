"""A ledger in one SQLite file."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from eventsourcing.persistence import IntegrityError, PersistenceError
from eventsourcing.sqlite import (
    SQLiteAggregateRecorder,
    SQLiteApplicationRecorder,
    SQLiteConnection,
    SQLiteConnectionPool,
    SQLiteDatastore,
)

from ledger.errors import StorageError
from ledger.store.backend import EVENTS, SNAPSHOTS, Backend

LOCK_SECONDS = 10

_ADVICE = {
    "SQLITE_BUSY": "is locked by another program. Close that program and try again.",
    "SQLITE_FULL": "can't grow: the disk is full. Nothing was written; free some space and try again.",
    "SQLITE_IOERR": "could not be read or written: the disk is full or failing. Nothing was written.",
    "SQLITE_READONLY": "is read-only. Copy it to a folder that you can write to, with `hero backup`.",
    "SQLITE_CANTOPEN": "can't be opened. Check that you may read it and write to its folder.",
    "SQLITE_NOTADB": "is not a hero ledger. Name one with --ledger, or start one with `hero init`.",
    "SQLITE_CORRUPT": "is damaged or cut short. Restore a backup.",
}


class _Pool(SQLiteConnectionPool):
    """The library's pool switches any file that it opens to WAL, even a foreign or read-only one."""

    def _create_connection(self) -> SQLiteConnection:
        connection = sqlite3.connect(
            self.db_name, uri=True, check_same_thread=False, isolation_level=None, timeout=LOCK_SECONDS
        )
        connection.row_factory = sqlite3.Row
        connection.execute("PRAGMA synchronous=FULL")
        return SQLiteConnection(connection, max_age=None)


def _reading_bytes(recorder: SQLiteAggregateRecorder) -> SQLiteAggregateRecorder:
    # A row edited in another tool comes back as text, and must still reach the seal as bytes.
    columns = "originator_id, originator_version, topic, CAST(coalesce(state, '') AS BLOB) AS state"
    recorder.select_events_statement = recorder.select_events_statement.replace("*", columns)
    return recorder


class SQLiteBackend(Backend):
    events: SQLiteAggregateRecorder
    snapshots: SQLiteAggregateRecorder

    def __init__(self, path: Path, name: str, mode: str) -> None:
        self.name, self.path, self.sidecar_path = name, path, None
        uri = f"{path.resolve().as_uri()}?{mode}"
        self._datastore = SQLiteDatastore(uri, originator_id_type="text")
        self._datastore.pool = _Pool(db_name=uri)
        self.events = _reading_bytes(SQLiteApplicationRecorder(self._datastore, EVENTS))
        self.snapshots = _reading_bytes(SQLiteApplicationRecorder(self._datastore, SNAPSHOTS))

    def sql(self, statement: str) -> list[tuple[Any, ...]]:
        return self._execute(statement.format(schema=""))

    def _execute(self, statement: str, *parameters: str) -> list[tuple[Any, ...]]:
        with self.explaining_errors(), self._datastore.get_connection(commit=False) as connection:
            cursor = connection.cursor()
            cursor.execute(statement, parameters)
            return [tuple(row) for row in cursor.fetchall()]

    @contextmanager
    def explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError:
            raise
        except (sqlite3.Error, PersistenceError) as error:
            cause = error.__cause__ or error
            code = "_".join(getattr(cause, "sqlite_errorname", "").split("_")[:2])
            advice = _ADVICE.get(code, f"could not be used: {cause}.")
            raise StorageError(f"{self.name} {advice}") from error

    def copy_to(self, path: Path) -> None:
        # A plain copy of a live file can lack the entries that are still in its write-ahead log.
        with new_ledger_file(path) as scratch:
            self._execute("VACUUM INTO ?", str(scratch.resolve()))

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


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def open_file(path: Path) -> Backend:
    try:
        found = path.is_file()
    except OSError as error:
        raise StorageError(f"{path} can't be opened: {error.strerror}.") from error
    if not found:
        raise StorageError(f"There is no ledger at {path}. Start one with `hero init NAME`, or use --ledger.")
    real = path.resolve()
    writable = os.access(real, os.W_OK) and os.access(real.parent, os.W_OK)
    # With no log beside it nobody is writing, and SQLite need not make one just to read.
    mode = "mode=rw" if writable else "mode=ro" if _beside(real, "-wal").exists() else "mode=ro&immutable=1"
    backend = SQLiteBackend(path, str(path), mode)
    try:
        backend.check()
    except StorageError:
        backend.close()
        raise
    backend.sidecar_path = _beside(real, ".sheets") if writable else None
    return backend


@contextmanager
def create_file(path: Path) -> Iterator[Backend]:
    with new_ledger_file(path) as scratch:
        backend = SQLiteBackend(scratch, str(path), "mode=rwc")
        try:
            backend.set_up()
            yield backend
        finally:
            backend.close()


@contextmanager
def new_ledger_file(path: Path) -> Iterator[Path]:
    """A scratch path beside `path`. The database written there then takes that name, if it is still free."""
    taken = StorageError(f"{path} already exists, and is never overwritten. Choose another name.")
    if os.path.lexists(path):
        raise taken
    if os.path.lexists(_beside(path, "-wal")):
        raise StorageError(f"{path}-wal belongs to an earlier ledger. Move it away, or choose another name.")
    if not os.access(path.parent, os.W_OK):
        raise StorageError(f"{path} can't be made: its folder is missing or read-only.")
    scratch = path.with_name(f".hero-{os.urandom(6).hex()}.new")
    try:
        yield scratch
        _finish(scratch, str(path))
        _take_name(scratch, path)
    except FileExistsError:
        raise taken from None
    except OSError as error:
        raise StorageError(f"{path} can't be made: {error.strerror}.") from error
    finally:
        for suffix in ("", "-wal", "-shm", "-journal"):
            _beside(scratch, suffix).unlink(missing_ok=True)


def _finish(scratch: Path, name: str) -> None:
    backend = SQLiteBackend(scratch, name, "mode=rw")
    try:
        backend.sql("PRAGMA journal_mode=WAL")
    finally:
        backend.close()


def _take_name(scratch: Path, path: Path) -> None:
    try:
        os.link(scratch, path)
    except FileExistsError:
        raise
    except OSError:
        # Memory sticks have no hard links. Claim the name, then fill it.
        path.touch(exist_ok=False)
        scratch.replace(path)
