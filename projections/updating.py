"""Writing the sidecar. A read that finds it up to date never imports this."""

import sqlite3
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from ledger.aggregates.journal import Booked
from ledger.aggregates.state import State
from ledger.bulk import collector_paused
from projections.projector import Projector
from projections.sheets import Sheet
from projections.tables import CHECKPOINT, HISTORY, SHEETS, VERSION, Row, Table

if TYPE_CHECKING:
    from sqlite_utils import Database

_FLUSH_EVERY = 1000
_TABLES = (CHECKPOINT, SHEETS, *HISTORY)


class Update:
    """One catching up, inside a transaction that the caller holds, so rows and checkpoint move together."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._projector = Projector(self._stored_sheet)

    @cached_property
    def _db(self) -> "Database":
        # Catching up on a few entries changes no table's shape, and so is spared the import.
        from sqlite_utils import Database

        return Database(self._connection, execute_plugins=False)

    def start_afresh(self) -> None:
        for name in self._db.table_names():
            self._db.table(name).drop()
        for table in _TABLES:
            self._db.create_table(table.name, table.columns, pk=table.key)

    @collector_paused()
    def take(self, entries: Iterable[Booked]) -> None:
        last = None
        for count, booked in enumerate(entries, 1):
            self._projector.take(booked)
            last = booked.entry
            if count % _FLUSH_EVERY == 0:
                self._flush()
        self._flush()
        self._insert(SHEETS, [sheet.row() for sheet in self._projector.sheets.values()])
        if last:
            self._insert(CHECKPOINT, [(VERSION, last.number, last.seal)])

    def index(self) -> None:
        """Indexes are built last, which is far quicker than keeping them up through a rebuild."""
        for table in _TABLES:
            if table.indexed:
                self._db.table(table.name).create_index(table.indexed)

    def states(self) -> list[State]:
        return [
            State(stream=sheet.stream, version=sheet.version, entry=sheet.entry, values=sheet.values)
            for sheet in self._projector.sheets.values()
        ]

    def _stored_sheet(self, stream: str) -> Sheet:
        row = self._connection.execute("SELECT * FROM sheets WHERE stream = ?", [stream]).fetchone()
        return Sheet.from_row(row) if row else Sheet(stream)

    def _flush(self) -> None:
        rows = self._projector.take_rows()
        for table in HISTORY:
            self._insert(table, rows[table.name])

    def _insert(self, table: Table, rows: list[Row]) -> None:
        # The rows already have the declared shape, which `insert_all` would work out again for each.
        marks = ", ".join("?" * len(table.columns))
        self._connection.executemany(f"INSERT OR REPLACE INTO {table.name} VALUES ({marks})", rows)
