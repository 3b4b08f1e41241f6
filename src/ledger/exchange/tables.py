"""The games' tables, to and from the Judge's own files."""

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path

from ledger.errors import Refusal
from ledger.exchange.files import name_of, saved
from ledger.exchange.grid import TOTALS, guard_formula, read_grid
from ledger.games.shared import catalog
from ledger.requests.table import LoadTable
from rules import RuleError

_FIGURE = re.compile(r"[+-]?[0-9]+%?")


def read_table(name: str, source: str | Path) -> LoadTable:
    """The request that loads a CSV, TSV or xlsx file as the named table."""
    table = catalog.table_named(name)
    rows = [(line, [" ".join(cell.split()) for cell in cells]) for line, cells in read_grid(source)]
    if rows and rows[-1][1][0].casefold().replace(" ", "") in TOTALS:
        rows.pop()
    try:
        return LoadTable(table=table.name, csv=table.normalized(rows))
    except RuleError as fault:
        facts = {**fault.facts, "file": name_of(source), "message": str(fault)}
        raise Refusal(fault.code, "{file}: {message}", **facts) from fault


def table_as_csv(rows: Sequence[Sequence[str]]) -> str:
    out = io.StringIO()
    # Split on another separator, a line is one cell, so even a figure at its start could begin a formula.
    guarded = (
        [cell if place and _FIGURE.fullmatch(cell) else guard_formula(cell) for place, cell in enumerate(row)]
        for row in rows
    )
    csv.writer(out, lineterminator="\n").writerows(guarded)
    return out.getvalue()


def write_table(rows: Sequence[Sequence[str]], path: str | Path, *, overwrite: bool = False) -> None:
    with saved(Path(path), overwrite=overwrite) as file:
        file.write(table_as_csv(rows).encode())
