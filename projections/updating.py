"""Writing the sidecar. A read that finds it up to date never imports this."""

import sqlite3
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, get_args

from ledger.aggregates.journal import Booked
from ledger.aggregates.state import State
from ledger.bulk import collector_paused
from projections import plain_sql
from projections.projector import Projector
from projections.sheets import RunningSheet
from projections.tables import REFERS_TO, TABLES, VERSION, CheckpointRow, R, SheetRow

if TYPE_CHECKING:
    from sqlite_utils import Database

_A_FEW = 200
"""Entries that take less time to catch up on than sqlite-utils does to import."""
_FLUSH_EVERY = 1000


class Update:
    """One catching up, inside a transaction that the caller holds, so rows and checkpoint move together."""

    def __init__(self, connection: sqlite3.Connection, entries: int) -> None:
        self._connection, self._in_bulk = connection, entries > _A_FEW
        self._projector = Projector(self._stored_sheet)

    @cached_property
    def _db(self) -> "Database":
        from sqlite_utils import Database

        return Database(self._connection, execute_plugins=False)

    def start_afresh(self, entries: Iterable[Booked]) -> None:
        self._in_bulk = True
        for old in self._db.tables:
            old.drop()
        for kind, table in TABLES.items():
            columns = {name: (get_args(hint) or [hint])[0] for name, hint in kind.__annotations__.items()}
            links = [
                (column, other)
                for column, other in REFERS_TO.items()
                if column in columns and other != table.name
            ]
            self._db.create_table(table.name, columns, pk=table.key, foreign_keys=links)
        self.take(entries)
        # Indexes are built last, which is far quicker than keeping them up meanwhile.
        for table in TABLES.values():
            if table.indexed:
                self._db.table(table.name).create_index(table.indexed)

    @collector_paused()
    def take(self, entries: Iterable[Booked]) -> None:
        last = None
        for count, booked in enumerate(entries, 1):
            self._projector.take(booked)
            last = booked.entry
            if count % _FLUSH_EVERY == 0:
                self._flush()
        self._flush()
        self._insert(SheetRow, [sheet.row() for sheet in self._projector.sheets.values()])
        if last:
            self._insert(CheckpointRow, [CheckpointRow(VERSION, last.number, last.seal)])

    def states(self) -> list[State]:
        return [
            State(stream=sheet.stream, version=sheet.version, entry=sheet.entry, values=sheet.values)
            for sheet in self._projector.sheets.values()
        ]

    def _stored_sheet(self, stream: str) -> RunningSheet:
        rows = plain_sql.select(self._connection, SheetRow, stream=stream)
        return RunningSheet.from_row(rows[0]) if rows else RunningSheet(stream)

    def _flush(self) -> None:
        for kind, rows in self._projector.take_rows().items():
            self._insert(kind, rows)

    def _insert(self, kind: type[R], rows: Sequence[R]) -> None:
        if self._in_bulk:
            headed: list[Sequence[object]] = [list(kind._fields), *rows]
            self._db.table(TABLES[kind].name).insert_all(headed, replace=True)
        else:
            plain_sql.insert(self._connection, kind, rows)
