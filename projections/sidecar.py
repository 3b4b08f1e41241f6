"""The database of read models. If it is missing, stale, foreign or corrupt, it is made again unasked."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from ledger.in_use import JOURNALS, beside
from ledger.tracking import Tracker
from projections.tables import VERSION, Row

if TYPE_CHECKING:
    from ledger.aggregates.journal import Booked
    from ledger.aggregates.state import State

_WAIT_SECONDS = 60
_LONGEST_LOG_BYTES = 4_000_000


class Source(Protocol):
    def head(self) -> tuple[int, str]: ...

    def seal_at(self, number: int) -> str | None: ...

    def read(self, first: int, last: int) -> "Iterator[Booked]": ...


class Sidecar:
    def __init__(self, path: Path | None, source: Source, tracker: Tracker) -> None:
        """With no `path`, or one that can't be written, the read models are kept in memory."""
        self.position = 0
        """The last entry that the read models hold."""
        self._path, self._source, self._tracker = path, source, tracker
        self._connection: sqlite3.Connection | None = None
        self._original: Sidecar | None = None

    def catch_up(self) -> None:
        try:
            head = self._source.head()
            if self.checkpoint() == head:
                self.position = head[0]
            else:
                self._update(afresh=False)
        except (sqlite3.Error, OSError, json.JSONDecodeError) as error:
            self.heal(error)

    def rebuild(self) -> "list[State]":
        """Start again from the first entry. Returns every aggregate as it now stands."""
        try:
            return self._update(afresh=True)
        except (sqlite3.Error, OSError) as error:
            return self.heal(error)

    def query(self, statement: str, *parameters: object) -> list[Row]:
        try:
            return self.connection.execute(statement, parameters).fetchall()
        except sqlite3.DatabaseError as error:
            self.heal(error)
            return self.connection.execute(statement, parameters).fetchall()

    def values(self, stream: str) -> dict[str, Any]:
        """An aggregate's state now."""
        return self.states("stream = ?", stream).get(stream, {})

    def states(self, where: str, *parameters: object) -> dict[str, dict[str, Any]]:
        statement = f"SELECT stream, state FROM sheets WHERE {where}"
        try:
            return {stream: json.loads(state) for stream, state in self.query(statement, *parameters)}
        except (ValueError, TypeError) as error:
            self.heal(error)
            return {stream: json.loads(state) for stream, state in self.query(statement, *parameters)}

    def name_of(self, stream: str) -> str:
        rows = self.query("SELECT name FROM sheets WHERE stream = ?", stream)
        return str(rows[0][0]) if rows else ""

    def scratch_copy(self) -> "Sidecar":
        """A sidecar in memory that starts, when it is first read, from what this one holds."""
        copy = Sidecar(None, self._source, self._tracker)
        copy._original = self
        return copy

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    @property
    def connection(self) -> sqlite3.Connection:
        if self._connection is None:
            if self._path:
                self._path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(
                self._path or ":memory:", timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
            self._connection.execute("PRAGMA synchronous=NORMAL")
            self._connection.execute("PRAGMA wal_autocheckpoint=0")  # `_empty_the_log` does it safely.
            self._connection.execute(f"PRAGMA journal_size_limit={_LONGEST_LOG_BYTES}")
            if not self._path:
                self._connection.execute("PRAGMA temp_store=MEMORY")  # The disk may be full.
            if original := self._original:
                self._original = None
                original.connection.backup(self._connection)
        return self._connection

    def checkpoint(self) -> tuple[int, str]:
        if not self.connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'checkpoint'").fetchall():
            return 0, ""
        rows = self.connection.execute(
            "SELECT entry, seal FROM checkpoint WHERE version = ?", [VERSION]
        ).fetchall()
        return rows[0] if rows and isinstance(rows[0][0], int) else (0, "")

    def _update(self, *, afresh: bool) -> "list[State]":
        from projections.updating import Update

        with suppress(sqlite3.OperationalError):
            self.connection.execute("PRAGMA journal_mode=WAL")
        update = Update(self.connection)
        self.connection.execute("BEGIN IMMEDIATE")
        try:
            # Read again under the lock: another process may just have done this work.
            done, seal = self.checkpoint()
            last = self._source.head()[0]
            if afresh or not done or self._source.seal_at(done) != seal:
                done = 0
                update.start_afresh()
            update.take(self._tracker(self._source.read(done + 1, last), last - done, "Building the sheets"))
            if not done:
                update.index()
            self.connection.commit()
        finally:
            self.connection.rollback()
        self.position = last
        self._empty_the_log()
        return update.states() if afresh else []

    def _empty_the_log(self) -> None:
        """Before SQLite 3.51.3, doing so while another process writes can lose pages. So lock writers out."""
        with suppress(sqlite3.OperationalError, OSError):  # It can wait until next time.
            if self._path and beside(self._path, "-wal").stat().st_size > _LONGEST_LOG_BYTES:
                self.connection.execute("BEGIN IMMEDIATE")
                with self.connection, closing(sqlite3.connect(self._path)) as other:
                    other.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def heal(self, error: Exception) -> "list[State]":
        """Replace the file, and if that fails too (a full disk, say), do without one."""
        self.close()
        if self._path and getattr(error, "sqlite_errorname", "") != "SQLITE_BUSY":
            with suppress(sqlite3.Error, OSError):
                for suffix in ("", *JOURNALS):
                    beside(self._path, suffix).unlink(missing_ok=True)
                return self._update(afresh=True)
            self.close()
        self._path = None
        return self._update(afresh=True)
