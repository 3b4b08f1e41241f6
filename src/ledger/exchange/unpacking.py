"""A workbook's zip file, in which each part is measured before openpyxl builds anything from it."""

import io
import zipfile
from collections import Counter
from contextlib import suppress
from typing import IO, Any
from xml.parsers import expat

from ledger.errors import Refusal
from ledger.exchange import limits

_LIMITS = {
    "MB unzipped": limits.MAX_UNZIPPED_BYTES / 10**6,
    "zipped parts": limits.MAX_PARTS,
    "cells": limits.MAX_CELLS,
    "pieces of XML": limits.MAX_ELEMENTS,
    "rows, styles and settings": limits.MAX_SETTINGS,
    "different texts": limits.MAX_TEXTS,
    "characters of XML text": limits.MAX_BYTES,
    "characters in its cells": limits.MAX_BYTES,
    "cells, counting the gaps between them": limits.MAX_SPANNED_CELLS,
}
_ZIP_ENTRY = b"PK\x01\x02"
_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main "
_CELL, _FORMULA, _VALUE, _ROW, _TEXT = (_MAIN + tag for tag in ("c", "f", "v", "row", "si"))
_RECORDS = {_MAIN + "worksheet": _ROW, _MAIN + "sst": _TEXT}
"""By a part's root, the element that openpyxl lets go of once it is read. It keeps all others."""

# These take about as much memory as an element. An attribute may list ranges, each of which is an object.
_ATTRIBUTES_TO_AN_ELEMENT, _CHARACTERS_TO_AN_ELEMENT = 8, 24
_LARGEST_RECORD = 50_000  # A full row of Excel's has 16,384 cells, each with a formula and a value.
_CHUNK, _LONGEST_TAG = 2**16, 2**20


class Archive(zipfile.ZipFile):
    def __init__(self, data: bytes) -> None:
        self._used = dict.fromkeys(_LIMITS, 0.0)
        self._opened: Counter[str] = Counter()
        self.unsaved_formulas: dict[str, str] = {}
        """By part, the first cell that has a formula and no value."""
        self.use(data.count(_ZIP_ENTRY), "zipped parts")
        super().__init__(io.BytesIO(data))
        self.use(sum(part.file_size for part in self.infolist()) / 10**6, "MB unzipped")
        # These are all that the format allows, and zipfile can't bound the others.
        if any(
            part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in self.filelist
        ):
            raise zipfile.BadZipFile

    def use(self, amount: float, what: str) -> None:
        self._used[what] += amount
        if self._used[what] > _LIMITS[what]:
            raise Refusal(
                f"The workbook is over the limit of {_LIMITS[what]:,.0f} {what}. "
                "Copy its table into a new workbook, or save it as CSV."
            )

    def open(self, name: Any, *args: Any, **kwargs: Any) -> IO[bytes]:
        # A sheet is opened for its size and then for its rows. Any more, and two sheets share the part.
        self._opened[name] += 1
        if self._opened[name] % 2:
            self._measure(name, _RECORDS)
        return super().open(name, *args, **kwargs)

    def read(self, name: Any, pwd: bytes | None = None) -> bytes:
        self._measure(name, {})
        with super().open(name) as part:
            return part.read(self.getinfo(name).file_size)  # Unasked, zipfile inflates past the stated size.

    def _measure(self, name: str, records: dict[str, str]) -> None:
        survey = _Survey(self, records)
        # A picture is no XML, and damaged XML stops openpyxl at the same place.
        with super().open(name) as part, suppress(expat.ExpatError):
            survey.take(part)
        if survey.unsaved_formula:
            self.unsaved_formulas[name] = survey.unsaved_formula


class _Survey:
    """One pass over a part's XML, which keeps none of it."""

    def __init__(self, archive: Archive, records: dict[str, str]) -> None:
        self.unsaved_formula = ""
        self._use, self._records = archive.use, records
        self._record: str | None = None
        self._tag = ""
        self._record_size = self._elements = self._cells = self._characters = 0
        self._cell: dict[str, str] = {}
        self._has_formula = self._has_value = False

    def take(self, part: IO[bytes]) -> None:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = self._text, self._doctype
        parser.buffer_text = True
        while chunk := part.read(_CHUNK):
            parser.Parse(chunk)
            if part.tell() - parser.CurrentByteIndex > _LONGEST_TAG:
                raise ValueError("a tag that never ends")
            self._use(self._cells, "cells")
            self._use(self._elements, "pieces of XML")
            self._use(self._characters, "characters of XML text")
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
                raise Refusal("A row of the workbook has more in it than a spreadsheet allows.")
        else:
            self._record_size = int(tag == self._record)
            size += sum(map(len, attributes.values())) // _CHARACTERS_TO_AN_ELEMENT
            self._use(
                size, "different texts" if tag == self._record == _TEXT else "rows, styles and settings"
            )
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
        elif tag == _CELL and self._has_formula and not self._has_value and not self.unsaved_formula:
            self.unsaved_formula = f"Cell {self._cell['r'][:10]}" if "r" in self._cell else "A cell"

    def _doctype(self, *_: object) -> None:
        raise ValueError("a DTD, whose entities could expand without end")
