"""Rows that each add up, from an opening balance to a closing one."""

from collections.abc import Sequence

from rich.table import Table

from ledger.cli.output import table
from ledger.reports.totals import Totals, columns_for


def totals_table(heading: str, rows: Sequence[tuple[str, Totals]]) -> Table:
    columns = columns_for([totals for _, totals in rows])
    headings = [column.heading for column in columns]
    grid = table(heading, *headings, right=headings)
    for label, totals in rows:
        grid.add_row(label, *(column.text(totals) for column in columns))
    return grid
