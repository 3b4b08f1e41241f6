"""Checking the sidecar's rows against those of a fresh fold, a stretch at a time."""

import sqlite3
from itertools import zip_longest
from typing import Self

from projections.projector import Projector
from projections.sheets import Sheet
from projections.sidecar import Sidecar
from projections.tables import HISTORY

_COMPARE_EVERY = 1000


class Mismatch(Exception):
    def __init__(self, entry: int, what: str) -> None:
        super().__init__(f"The projection of {what} differs from the events, at entry #{entry}.")
        self.entry = entry


class Unreadable(Exception):
    """The sidecar is corrupt, which is no fault in the books."""


class Comparison:
    """Holds the sidecar still, so that other processes may catch it up meanwhile."""

    def __init__(self, sidecar: Sidecar) -> None:
        self._sidecar, self._connection = sidecar, sidecar.connection
        self._cursors: dict[str, sqlite3.Cursor] = {}

    def __enter__(self) -> Self:
        self._connection.execute("BEGIN")
        self._last = self._sidecar.checkpoint()[0]
        return self

    def __exit__(self, *_: object) -> None:
        for cursor in self._cursors.values():
            cursor.close()
        self._connection.rollback()

    def reached(self, number: int, projector: Projector) -> None:
        """Call after each entry that the projector takes."""
        if number % _COMPARE_EVERY and number != self._last:
            return
        rows = projector.take_rows()
        if number > self._last:
            return
        try:
            for table in HISTORY:
                self._compare(table.name, rows[table.name], number)
            if number == self._last:
                self._compare_sheets(projector)
        except (sqlite3.Error, ValueError, TypeError) as error:
            raise Unreadable from error

    def _compare(self, table: str, wanted: list[tuple[object, ...]], number: int) -> None:
        if table not in self._cursors:
            self._cursors[table] = self._connection.execute(f"SELECT * FROM {table} ORDER BY rowid")
        # One row too many at the end shows any that the events do not account for.
        count = len(wanted) + (number == self._last)
        kept = self._cursors[table].fetchmany(count) if count else []
        if kept != wanted:
            row = next(mine for mine, theirs in zip_longest(wanted, kept) if mine != theirs)
            raise Mismatch(int(str(row[0])) if row else number, f"the {table}")

    def _compare_sheets(self, projector: Projector) -> None:
        kept = {row[0]: Sheet.from_row(row) for row in self._connection.execute("SELECT * FROM sheets")}
        for stream in {**projector.sheets, **kept}:
            fresh = projector.sheets.get(stream, Sheet(stream))
            if kept.get(stream) != fresh:
                raise Mismatch(fresh.entry or self._last, f"the sheet of {fresh.name or stream}")
