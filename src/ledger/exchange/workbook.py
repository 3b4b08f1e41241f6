"""The sheets of an .xlsx workbook as rows of text."""

import io
import warnings
from collections.abc import Iterable, Iterator
from datetime import datetime, time
from itertools import islice

from openpyxl.reader.excel import ExcelReader

from ledger.errors import Refusal
from ledger.exchange.limits import MAX_COLUMNS, MAX_ROWS
from ledger.exchange.text import tidy
from ledger.exchange.unpacking import Archive

_Rows = list[tuple[int, list[str]]]
_LAST_EXCEL_ROW = 1_048_576


def read_workbook(data: bytes) -> dict[str, _Rows]:
    """Each visible sheet that holds anything, by title. A formula gives the value that was last saved."""
    try:
        # The warnings are about styles, which aren't read.
        with Archive(data) as archive, warnings.catch_warnings(action="ignore"):
            reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            reader.archive = archive
            reader.read()
            return {title: rows for title, rows in _sheets(reader, archive) if rows}
    except Refusal:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML parsers raise.
        raise Refusal("The workbook is damaged. Open it and save it again, or save it as CSV.") from error


def _sheets(reader: ExcelReader, archive: Archive) -> Iterator[tuple[str, _Rows]]:
    parts = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
    for sheet in reader.wb.worksheets:
        if sheet.sheet_state != "visible":
            continue
        if cell := archive.unsaved_formulas.get(parts[sheet.title]):
            raise Refusal(
                f"{cell} of the sheet '{sheet.title}' is a formula with no saved value. "
                "Open the workbook in a spreadsheet and save it, or type the value in."
            )
        sheet.reset_dimensions()  # Some programs declare too small a size.
        # One row past the limit is enough for the caller to refuse.
        yield sheet.title, list(islice(_rows(sheet.iter_rows(values_only=True), archive), MAX_ROWS + 1))


def _rows(values: Iterable[tuple[object, ...]], archive: Archive) -> Iterator[tuple[int, list[str]]]:
    for number, row in enumerate(islice(values, _LAST_EXCEL_ROW), 1):
        archive.use(len(row) or 1, "cells, counting the gaps between them")
        if not row:
            continue
        row = row[: MAX_COLUMNS + 1]
        # A text is stored once, however many cells show it.
        archive.use(sum(len(value) for value in row if isinstance(value, str)), "characters in its cells")
        cells = [_text(value) for value in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield number, cells


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat(" ", "seconds")
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return tidy(str(value)).strip()
