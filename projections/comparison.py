"""Checking the sidecar's rows against those of a fresh fold, a stretch at a time."""

import sqlite3
from itertools import islice, zip_longest
from typing import NamedTuple, Self

from sqlite_utils import Database

from projections.projector import Projector
from projections.sheets import RunningSheet
from projections.sidecar import Sidecar
from projections.tables import HISTORY, TABLES, SheetRow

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
        db = Database(self._connection, execute_plugins=False)
        self._kept = {
            kind: db.table(table.name).rows_where(order_by="rowid") for kind, table in TABLES.items()
        }

    def __enter__(self) -> Self:
        self._connection.execute("BEGIN")
        self._last = self._sidecar.checkpoint()[0]
        return self

    def __exit__(self, *_: object) -> None:
        for rows in self._kept.values():
            rows.close()
        self._connection.rollback()

    def reached(self, number: int, projector: Projector) -> None:
        """Call after each entry that the projector takes."""
        if number % _COMPARE_EVERY and number != self._last:
            return
        rows = projector.take_rows()
        if number > self._last:
            return
        try:
            for kind in HISTORY:
                self._compare(kind, rows[kind], number)
            if number == self._last:
                self._compare_sheets(projector)
        except (sqlite3.Error, ValueError, TypeError) as error:
            raise Unreadable from error

    def _compare(self, kind: type[NamedTuple], wanted: list[NamedTuple], number: int) -> None:
        # One row too many at the end shows any that the events do not account for.
        count = len(wanted) + (number == self._last)
        kept = [tuple(row.values()) for row in islice(self._kept[kind], count)]
        if kept != wanted:
            row = next(mine for mine, theirs in zip_longest(wanted, kept) if mine != theirs)
            raise Mismatch(row[0] if row else number, f"the {TABLES[kind].name}")

    def _compare_sheets(self, projector: Projector) -> None:
        kept = {row["stream"]: SheetRow(**row) for row in self._kept[SheetRow]}
        for stream in {**projector.sheets, **kept}:
            fresh = projector.sheets.get(stream, RunningSheet(stream))
            if stream not in kept or not fresh.agrees_with(kept[stream]):
                raise Mismatch(fresh.entry or self._last, f"the sheet of {fresh.name or stream}")
