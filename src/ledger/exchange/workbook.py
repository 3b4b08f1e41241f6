"""The sheets of an .xlsx workbook as rows of text."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from datetime import datetime, time
from itertools import islice

import openpyxl

from ledger.errors import Refusal
from ledger.exchange.limits import MAX_COLUMNS, MAX_ROWS, MAX_UNZIPPED_BYTES
from ledger.exchange.text import tidy

_Rows = list[tuple[int, list[str]]]
_LAST_EXCEL_ROW = 1_048_576


def read_workbook(data: bytes) -> dict[str, _Rows]:
    """Each visible sheet that holds anything, by title. A formula gives the value that was last saved."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNZIPPED_BYTES:
                raise Refusal(f"The workbook unzips to over the limit of {MAX_UNZIPPED_BYTES // 10**6} MB.")
        with warnings.catch_warnings(action="ignore"):  # They are about styles, which aren't read.
            return _sheets(data)
    except Refusal:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML parsers raise.
        raise Refusal("The workbook is damaged. Open it and save it again, or save it as CSV.") from error


def _sheets(data: bytes) -> dict[str, _Rows]:
    workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    sheets: dict[str, _Rows] = {}
    for sheet in workbook.worksheets:
        sheet.reset_dimensions()  # Some programs declare too small a size.
        if sheet.sheet_state == "visible":
            # One row past the limit is enough for the caller to refuse.
            sheets[sheet.title] = list(islice(_rows(sheet.iter_rows(values_only=True)), MAX_ROWS + 1))
    return {title: rows for title, rows in sheets.items() if rows}


def _rows(values: Iterable[tuple[object, ...]]) -> Iterator[tuple[int, list[str]]]:
    for number, row in enumerate(islice(values, _LAST_EXCEL_ROW), 1):
        cells = [_text(value) for value in row[: MAX_COLUMNS + 1]]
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
