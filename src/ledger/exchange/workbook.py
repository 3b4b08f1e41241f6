"""The sheets of an .xlsx workbook as rows of text. Each part is measured before openpyxl builds from it."""

import io
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, time
from itertools import islice
from typing import IO, Any
from xml.parsers import expat

from openpyxl.reader.excel import ExcelReader

from ledger.errors import Refusal
from ledger.exchange.files import tidy
from ledger.exchange.limits import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, MAX_UNZIPPED_BYTES

_LIMITS = {
    "MB unzipped": MAX_UNZIPPED_BYTES // 10**6,
    "zipped parts": 5_000,
    "cells": 1_000_000,
    "pieces of XML": 4_000_000,
    "rows, styles and settings": 150_000,
    "different texts": 250_000,
    "characters of XML text": MAX_BYTES,
    "characters in its cells": MAX_BYTES,
    "cells, counting the gaps between them": 5_000_000,
}
"""Over all its sheets. A few kB of zip can hold millions of any of these."""

_ZIP_ENTRY = b"PK\x01\x02"
_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main "
_CELL, _FORMULA, _VALUE, _ROW, _TEXT = (_MAIN + tag for tag in ("c", "f", "v", "row", "si"))
_RECORDS = {_MAIN + "worksheet": _ROW, _MAIN + "sst": _TEXT}
"""By a part's root, the element that openpyxl lets go of once it is read. It keeps all others."""

# These take about as much memory as an element. An attribute may list ranges, each of which is an object.
_ATTRIBUTES_TO_AN_ELEMENT, _CHARACTERS_TO_AN_ELEMENT = 8, 24
_LARGEST_RECORD = 50_000  # A full row of Excel's has 16,384 cells, each with a formula and a value.
_CHUNK, _LONGEST_TAG, _LAST_EXCEL_ROW = 2**16, 2**20, 2**20


def read_workbook(data: bytes) -> dict[str, list[tuple[int, list[str]]]]:
    """Each visible sheet that holds anything, by title. A formula gives the value that was last saved."""
    try:
        # The warnings are about styles, which aren't read.
        with _MeasuredZip(data) as archive, warnings.catch_warnings(action="ignore"):
            reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            reader.archive = archive
            reader.read()
            parts = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
            visible = [sheet for sheet in reader.wb.worksheets if sheet.sheet_state == "visible"]
            # One row past the limit is enough for the caller to refuse.
            found = {each.title: list(islice(_rows(each, parts, archive), MAX_ROWS + 1)) for each in visible}
            return {title: rows for title, rows in found.items() if rows}
    except Refusal:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML parsers raise.
        raise Refusal(
            "workbook-damaged", "The workbook is damaged. Open it and save it again, or save it as CSV."
        ) from error


def _rows(sheet: Any, parts: dict[str, str], archive: "_MeasuredZip") -> Iterator[tuple[int, list[str]]]:
    if cell := archive.unsaved_formulas.get(parts[sheet.title]):
        raise Refusal(
            "unsaved-formula",
            "{cell} of the sheet '{sheet}' is a formula with no saved value. "
            "Open the workbook in a spreadsheet and save it, or type the value in.",
            cell=cell,
            sheet=sheet.title,
        )
    sheet.reset_dimensions()  # Some programs declare too small a size.
    for number, row in enumerate(islice(sheet.iter_rows(values_only=True), _LAST_EXCEL_ROW), 1):
        archive.use(len(row) or 1, "cells, counting the gaps between them")
        row = row[: MAX_COLUMNS + 1]
        # A text is stored once, however many cells show it.
        archive.use(sum(len(value) for value in row if isinstance(value, str)), "characters in its cells")
        cells = [_text(value) for value in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield number, cells


def _text(value: object) -> str:
    if isinstance(value, str):
        return tidy(value).strip()
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat(" ", "seconds")
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)


class _MeasuredZip(zipfile.ZipFile):
    def __init__(self, data: bytes) -> None:
        self._used = dict.fromkeys(_LIMITS, 0.0)
        self._opened: Counter[str] = Counter()
        self.unsaved_formulas: dict[str, str] = {}
        """By part, the first cell that has a formula and no value."""
        self.use(data.count(_ZIP_ENTRY), "zipped parts")
        super().__init__(io.BytesIO(data))
        self.use(sum(part.file_size for part in self.filelist) / 10**6, "MB unzipped")
        # These are all that the format allows, and zipfile can't bound the others.
        if {part.compress_type for part in self.filelist} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
            raise zipfile.BadZipFile

    def use(self, amount: float, unit: str) -> None:
        self._used[unit] += amount
        if self._used[unit] > _LIMITS[unit]:
            raise Refusal(
                "workbook-over-limit",
                "The workbook is over the limit of {most:,} {unit}. "
                "Copy its table into a new workbook, or save it as CSV.",
                most=_LIMITS[unit],
                unit=unit,
            )

    def open(self, name: Any, *args: Any, **kwargs: Any) -> IO[bytes]:
        # A sheet is opened for its size and then for its rows. Any more, and two sheets share the part.
        self._opened[name] += 1
        if self._opened[name] % 2:
            _PartMeter(self, name, _RECORDS).measure(super().open(name))
        return super().open(name, *args, **kwargs)

    def read(self, name: Any, pwd: bytes | None = None) -> bytes:
        _PartMeter(self, name, {}).measure(super().open(name))
        with super().open(name) as part:
            return part.read(self.getinfo(name).file_size)  # Unasked, zipfile inflates past the stated size.


class _PartMeter:
    """One pass over a part's XML, which keeps none of it."""

    def __init__(self, archive: _MeasuredZip, name: str, records: dict[str, str]) -> None:
        self._archive, self._name, self._records = archive, name, records
        self._record: str | None = None
        self._tag = ""
        self._record_size = self._elements = self._cells = self._characters = 0
        self._cell: dict[str, str] = {}
        self._has_formula = self._has_value = False

    def measure(self, part: IO[bytes]) -> None:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = self._text, self._doctype
        parser.buffer_text = True
        # A picture is no XML, and damaged XML stops openpyxl at the same place.
        with part, suppress(expat.ExpatError):
            while chunk := part.read(_CHUNK):
                parser.Parse(chunk)
                if part.tell() - parser.CurrentByteIndex > _LONGEST_TAG:
                    raise ValueError("a tag that never ends")
                self._archive.use(self._cells, "cells")
                self._archive.use(self._elements, "pieces of XML")
                self._archive.use(self._characters, "characters of XML text")
                self._elements = self._cells = self._characters = 0

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if not self._tag:
            self._record = self._records.get(tag)
        self._tag = tag
        size = 1 + len(attributes) // _ATTRIBUTES_TO_AN_ELEMENT
        self._elements += size
        if self._record_size:
            self._record_size += size
            if self._record_size > _LARGEST_RECORD:
                raise Refusal(
                    "row-too-full", "A row of the workbook has more in it than a spreadsheet allows."
                )
        else:
            self._record_size = int(tag == self._record)
            size += sum(map(len, attributes.values())) // _CHARACTERS_TO_AN_ELEMENT
            is_text = tag == self._record == _TEXT
            self._archive.use(size, "different texts" if is_text else "rows, styles and settings")
        if tag == _CELL:
            self._cells += 1
            self._cell, self._has_formula, self._has_value = attributes, False, False
        elif tag == _FORMULA:
            self._has_formula = True
        elif tag == _VALUE:
            self._has_value = self._cell.get("t") == "str"  # Only text can be saved and still be empty.

    def _text(self, text: str) -> None:
        self._characters += len(text)
        self._has_value |= self._tag != _FORMULA and not text.isspace()

    def _end(self, tag: str) -> None:
        if tag == self._record:
            self._record_size = 0
        elif tag == _CELL and self._has_formula and not self._has_value:
            cell = f"Cell {self._cell['r'][:10]}" if "r" in self._cell else "A cell"
            self._archive.unsaved_formulas.setdefault(self._name, cell)

    def _doctype(self, *_: object) -> None:
        raise ValueError("a DTD, whose entities could expand without end")
