"""A table as CSV or as an .xlsx workbook. In neither can text become a formula."""

import csv
import io
import re
from typing import BinaryIO

from ledger.errors import Refusal
from ledger.exchange.grid import guard_formula
from ledger.exchange.writers.rows import Cell, Table

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_ROWS_IN_A_SHEET = 1_048_576
_WIDEST = 60


def write_csv(table: Table, file: BinaryIO) -> None:
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    for row in (table.headings, *table.rows):
        writer.writerow(
            [guard_formula(_CONTROL.sub(" ", cell)) if isinstance(cell, str) else cell for cell in row]
        )
    # Without a byte-order mark Excel misreads accents, and with one some scripts misread the first heading.
    whole = text.getvalue()
    file.write(whole.encode("utf-8" if whole.isascii() else "utf-8-sig"))


def write_xlsx(table: Table, file: BinaryIO) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    if len(table.rows) >= _ROWS_IN_A_SHEET:
        raise Refusal(
            "too-many-rows",
            "{rows:,} rows are more than a workbook holds. Export a .csv.",
            rows=len(table.rows),
        )
    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet(table.title)
    sheet.freeze_panes = "B2"
    for place, column in enumerate(zip(table.headings, *table.rows, strict=True), 1):
        widest = max(len(str(cell)) for cell in column)
        sheet.column_dimensions[get_column_letter(place)].width = min(widest, _WIDEST) + 2

    def cell_for(value: Cell, font: Font | None = None) -> object:
        if not isinstance(value, str):
            return value
        text = _CONTROL.sub(" ", value)
        cell = WriteOnlyCell(sheet, text)
        cell.data_type = "s"  # Left to itself, openpyxl takes `=…` for a formula and `#N/A` for an error.
        if guard_formula(text) != text:
            cell.quotePrefix = True  # It then stays text when it is edited, too.
        if font:
            cell.font = font
        return cell

    sheet.append([cell_for(heading, Font(bold=True)) for heading in table.headings])
    for row in table.rows:
        sheet.append([cell_for(value) for value in row])
    workbook.save(file)
