"""Find out what kind of file this is, and read it. The content decides, never the file's name."""

import re
from itertools import islice

from ledger.errors import Refusal
from ledger.exchange.actors import is_json, read_actors
from ledger.exchange.dates import DateOrder
from ledger.exchange.findings import Findings
from ledger.exchange.grid import Row, bounded, delimiter_of, is_workbook, iter_rows, split_rows
from ledger.exchange.karma_log import find_log_header, read_log
from ledger.exchange.roster import HEADER_ROWS, check_for_missing_columns, find_header, read_roster
from ledger.exchange.statblocks.reader import read_stat_blocks
from ledger.exchange.text import decode

_NOTHING_FOUND = (
    "No stat block, roster or Karma log was found. A character needs all its abilities, such as "
    "'Fighting: Good' or 'F A S E R I P' over seven ranks; a Karma log needs columns named Amount and Reason."
)


def read_bytes_of_any_kind(data: bytes, order: DateOrder | None = None) -> dict[str, Findings]:
    """The findings of each sheet of a workbook by its title, or of a text file under an empty title."""
    if not is_workbook(data):
        return {"": read_any_text(decode(data), order)}
    from ledger.exchange.workbook import read_workbook

    sheets = {title: _read_sheet(bounded(rows), order) for title, rows in read_workbook(data).items()}
    if all(_is_empty(findings) for findings in sheets.values()):
        raise Refusal(_NOTHING_FOUND)
    for findings in filter(_is_empty, sheets.values()):
        findings.warnings.append("It holds no characters or Karma log, and was not read")
    return sheets


def read_any_text(text: str, order: DateOrder | None = None) -> Findings:
    """Read tidied text: see `ledger.exchange.text`."""
    if not text.strip():
        raise Refusal("There is nothing in it to import.")
    if re.match(r'\{"format": ?"hero-ledger"', text):
        raise Refusal("This is a whole ledger. Use `hero restore` to make a campaign from it.")
    if is_json(text):
        return read_actors(text, order)
    delimiter = delimiter_of(text)
    top = _first_rows(text, delimiter)
    if _is_roster(top, delimiter) or _is_log(top):
        findings = _read_table(split_rows(text, delimiter), order)
        if _is_empty(findings):
            raise Refusal("The table has a header, but no rows.")
        return findings
    findings = read_stat_blocks(text)
    if not findings.profiles:
        check_for_missing_columns(top)
    if _is_empty(findings):
        raise Refusal(_NOTHING_FOUND)
    return findings


def _first_rows(text: str, delimiter: str) -> list[Row]:
    rows: list[Row] = []
    try:
        rows.extend(islice(iter_rows(text, delimiter), HEADER_ROWS + 1))
    except Refusal:  # A stray quote is no fault in a stat block, and a table will meet it again.
        pass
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
    """A roster may have columns called Karma and Notes too."""
    header = find_log_header(top)
    if header is None or find_header(top):
        return False
    check_for_missing_columns(top)
    return not read_stat_blocks(_as_text(top[: header[0]])).profiles


def _read_table(rows: list[Row], order: DateOrder | None) -> Findings:
    if roster := find_header(rows):
        return read_roster(roster[1], rows[roster[0] + 1 :])
    if log := find_log_header(rows):
        return read_log(rows[log[0]][1], log[1], rows[log[0] + 1 :], order)
    return Findings()


def _read_sheet(rows: list[Row], order: DateOrder | None) -> Findings:
    top = rows[: HEADER_ROWS + 1]
    if _is_roster(top, ",") or _is_log(top):
        return _read_table(rows, order)
    findings = read_stat_blocks(_as_text(rows))
    if not findings.profiles:
        check_for_missing_columns(top)
    return findings


def _as_text(rows: list[Row]) -> str:
    """A character sheet laid out in cells, as text with the same line numbers."""
    lines = {line: " | ".join(" ".join(cell.split()) for cell in cells) for line, cells in rows}
    return "\n".join(lines.get(line, "") for line in range(1, max(lines, default=0) + 1))


def _is_empty(findings: Findings) -> bool:
    return not (findings.profiles or findings.karma or findings.rejected)
