"""Find out what kind of file this is, and read it. The content decides, never the file's name."""

import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from ledger.errors import Refusal
from ledger.exchange.grid import Row, bounded, delimiter_of, is_workbook, iter_rows, split_rows
from ledger.exchange.readers.actors import is_json, read_actors
from ledger.exchange.readers.dates import DateOrder
from ledger.exchange.readers.findings import Findings
from ledger.exchange.readers.karma_log import read_log
from ledger.exchange.readers.log_columns import find_log_header
from ledger.exchange.readers.roster import (
    HEADER_ROWS,
    Columns,
    check_for_missing_columns,
    find_header,
    read_roster,
    turned_upright,
)
from ledger.exchange.readers.statblocks.passes import read_stat_blocks
from ledger.exchange.text import decode, tidy
from ledger.tracking import Tracker, untracked

_NOTHING_FOUND = (
    "No stat block, roster or Karma log was found. A character needs all its abilities, such as "
    "'Fighting: Good' or 'F A S E R I P' over seven ranks; a Karma log needs columns named Amount and Reason."
)
_SPREADSHEET_DELIMITERS = (",", ";")


@dataclass(frozen=True)
class Reader:
    dates: DateOrder | None = None
    tracker: Tracker = untracked

    def read_file(self, data: bytes) -> dict[str, Findings]:
        """The findings of each sheet of a workbook by its title, or of a text file under an empty title."""
        if not is_workbook(data):
            return {"": self._read_tidy(decode(data))}
        from ledger.exchange.workbook import read_workbook

        sheets = {title: self._read_cells(bounded(rows)) for title, rows in read_workbook(data).items()}
        if all(findings.is_empty for findings in sheets.values()):
            raise Refusal(_NOTHING_FOUND)
        for findings in sheets.values():
            if findings.is_empty:
                findings.warnings.append("It holds no characters or Karma log, and was not read")
        return sheets

    def read_text(self, text: str) -> Findings:
        return self._read_tidy(tidy(text))

    def _read_tidy(self, text: str) -> Findings:
        if not text.strip():
            raise Refusal("There is nothing in it to import.")
        if re.match(r'\{"format": ?"hero-ledger"', text):
            raise Refusal("This is a whole ledger. Use `hero restore` to make a campaign from it.")
        findings = read_actors(text, self.dates) if is_json(text) else self._read_lines(text)
        if findings.is_empty:
            raise Refusal(_NOTHING_FOUND)
        return findings

    def _read_lines(self, text: str) -> Findings:
        delimiter = delimiter_of(text)
        top = _first_rows(text, delimiter)
        if _is_roster(top, delimiter) or _is_log(top):
            findings = self._read_table(split_rows(text, delimiter))
            if findings.is_empty:
                raise Refusal("The table has a header, but no rows.")
            return findings
        if delimiter in _SPREADSHEET_DELIMITERS and _has_abilities_down_a_column(top):
            # A typed field, such as `Karma: 1,200`, is one cell whatever it holds.
            rows = [
                (line, [delimiter.join(filter(None, cells))] if ": " in cells[0] else cells)
                for line, cells in split_rows(text, delimiter)
            ]
            return self._read_cells(rows)
        return self._read_blocks(text, top)

    def _read_cells(self, rows: list[Row]) -> Findings:
        """A spreadsheet, which may be a table or a character sheet laid out in cells."""
        top = rows[: HEADER_ROWS + 1]
        if _is_roster(top, ",") or _is_log(top):
            return self._read_table(rows)
        if upright := turned_upright(rows):
            return self._read_table(upright)
        return self._read_blocks(_as_text(rows), top)

    def _read_table(self, rows: list[Row]) -> Findings:
        if roster := find_header(rows):
            place, columns = roster
            return read_roster(columns, rows[place + 1 :], self.tracker)
        if log := find_log_header(rows):
            place, meanings = log
            return read_log(meanings, rows[place + 1 :], self.dates)
        return Findings()

    def _read_blocks(self, text: str, top: list[Row]) -> Findings:
        findings = read_stat_blocks(text, self.tracker)
        if not findings.profiles:
            check_for_missing_columns(top)
        return findings


def _first_rows(text: str, delimiter: str) -> list[Row]:
    rows: list[Row] = []
    with suppress(Refusal):  # A stray quote is no fault in a stat block, and a table will meet it again.
        rows.extend(islice(iter_rows(text, delimiter), HEADER_ROWS + 1))
    return rows


def _is_roster(top: list[Row], delimiter: str) -> bool:
    """Bars and tabs also lay out stat blocks, whose tables have a name above them and powers below."""
    header = find_header(top)
    if header is None or delimiter == "|":
        return False
    place, columns = header
    below = [cells for _, cells in top[place + 1 :]]
    if sum(len(cells) > len(columns.headings) / 2 for cells in below) * 2 < len(below):
        return False
    return columns.has_names or (delimiter != "\t" and (place == 0 or len(below) > 1))


def _is_log(top: list[Row]) -> bool:
    """A roster may have columns called Karma and Notes too, and a stat block may have a log below it."""
    header = find_log_header(top)
    if header is None or find_header(top):
        return False
    check_for_missing_columns(top)
    return not read_stat_blocks(_as_text(top[: header[0]])).profiles


def _has_abilities_down_a_column(top: list[Row]) -> bool:
    labels = [next(filter(None, cells)) for _, cells in top if sum(map(bool, cells)) > 1]
    return Columns.find(labels, []) is not None


def _as_text(rows: list[Row]) -> str:
    """Cells as text with the same line numbers."""
    lines = {line: " | ".join(" ".join(cell.split()) for cell in cells) for line, cells in rows}
    return "\n".join(lines.get(line, "") for line in range(1, max(lines, default=0) + 1))
