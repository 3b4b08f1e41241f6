"""A Karma log: any table with an amount and a reason."""

import re
from collections.abc import Mapping
from itertools import pairwise

from ledger.errors import Refusal
from ledger.exchange.grid import TOTALS, Row
from ledger.exchange.readers.dates import DateOrder, is_numeric, needs_order, order_shown, read_date
from ledger.exchange.readers.findings import Findings, KarmaRow, Rejected, Unreadable, quoted
from ledger.exchange.readers.numbers import whole_number
from ledger.exchange.readers.roster import HEADER_ROWS, overlong, usual_width
from ledger.exchange.readers.vocabulary import letters, says_nothing

Record = tuple[int, Mapping[str, str]]
"""A row's line, and its text by meaning."""

# Where a table has two headings with one meaning, the earlier here wins.
_HEADINGS = {
    "amount": "amount karmaamount change karmachange delta amt karma karmapoints points pts value",
    "gain": "gain gained earned award awarded won credit karmaearned karmagained karmaawarded",
    "loss": "loss lost spent spend cost debit karmaspent karmalost",
    "why": "description reason why details detail event deed memo note notes comment comments for what",
    "kind": "eventtype type kind category",
    "real_date": "realdate date sessiondate played dateplayed when timestamp datetime",
    "game_date": "gamedate ingamedate campaigndate gametime",
    "character": "character charactername hero name who",
    "balance": "balance runningbalance runningtotal total",
}
_DATES = ("real_date", "game_date")
_OUTGOING = re.compile(r"\b(?:spen[dt]|spending|loss|lost|debit|penalty|advancement)\b", re.IGNORECASE)
_OPENING = re.compile(r"\b(?:opening|starting|initial) (?:balance|karma)\b", re.IGNORECASE)


def find_log_header(rows: list[Row]) -> tuple[int, dict[str, int]] | None:
    """The place of a log's header among the rows, and the column that has each meaning."""
    for place, (_, cells) in enumerate(rows[:HEADER_ROWS]):
        labels = [letters(re.sub(r"\([^()]*\)", "", cell.replace("+/-", "change"))) for cell in cells]
        columns = {
            meaning: labels.index(found[0])
            for meaning, headings in _HEADINGS.items()
            if (found := [heading for heading in headings.split() if heading in labels])
        }
        if columns.keys() & {"amount", "gain", "loss"} and columns.keys() & {"why", "kind"}:
            return place, columns
    return None


def read_log(
    header: list[str], columns: dict[str, int], rows: list[Row], order: DateOrder | None
) -> Findings:
    """Read the rows below a log's header."""
    if (
        columns.keys() >= {"gain", "loss"}
        and letters(header[columns.get("amount", columns["gain"])]) == "karma"
    ):
        columns = {"balance" if meaning == "amount" else meaning: place for meaning, place in columns.items()}
    width = usual_width(header, [cells for _, cells in rows])
    findings = Findings()
    records: list[Record] = []
    for line, cells in rows:
        record = {meaning: cells[place] if place < len(cells) else "" for meaning, place in columns.items()}
        if len(cells) > width or any(cells[len(header) :]):
            findings.rejected.append(Rejected(line, overlong(len(cells), len(header))))
        elif _is_totals(cells):
            findings.warnings.append(f"Line {line} is a row of totals, and was not read")
        elif cells != header:
            records.append((line, record))
    read_records(records, order, findings)
    _check_balances(dict(records), findings)
    findings.rejected.sort()
    return findings


def read_records(records: list[Record], order: DateOrder | None, findings: Findings) -> None:
    """Add each record to the findings, oldest first."""
    orders = _date_orders(records, order)
    # A log that never has a minus sign may be saying "spent" in words instead.
    signed = any(re.search(r"[-(\u2212\u2013]", record.get("amount", "")) for _, record in records)
    for line, record in records:
        try:
            amount = _amount(record, signed=signed)
            real, game = (_date(record.get(column, ""), orders[column]) for column in _DATES)
        except Unreadable as problem:
            findings.rejected.append(Rejected(line, str(problem)))
            continue
        why, kind, name = (" ".join(record.get(key, "").split()) for key in ("why", "kind", "character"))
        findings.karma.append(KarmaRow(line, amount, why or kind, kind, real, game, name))
        if _OPENING.search(f"{why} {kind}") and not findings.karma[-1].is_opening:
            findings.warnings.append(
                f"Line {line}, {quoted(why or kind)}, is added to the character's Karma. "
                "A row whose Type is 'opening' sets it instead"
            )
    if _is_newest_first(findings.karma):
        findings.karma.reverse()
        findings.warnings.append("The log runs from newest to oldest, so it was read from the bottom up")


def _is_newest_first(rows: list[KarmaRow]) -> bool:
    dates = [row.real_date for row in rows]
    descending = len(set(dates)) > 1 and dates == sorted(dates, reverse=True)
    return descending and all(row.is_dated for row in rows) and not rows[0].is_opening


def _is_totals(cells: list[str]) -> bool:
    words = [cell for cell in cells if re.search(r"[^\W\d]{2}", cell)]
    return len(words) == 1 and letters(words[0]).removesuffix("karma") in TOTALS


def _date_orders(records: list[Record], order: DateOrder | None) -> dict[str, DateOrder | None]:
    """A column is settled by the flag, by its own dates, or else by the other column's."""
    if order:
        return dict.fromkeys(_DATES, order)
    cells = {column: [(line, record.get(column, "")) for line, record in records] for column in _DATES}
    shown = {column: order_shown(cells[column]) for column in _DATES}
    either = shown["real_date"] or shown["game_date"]
    unsettled = [(line, text) for column in _DATES for line, text in cells[column] if needs_order(text)]
    if unsettled and not either:
        line, text = unsettled[0]
        raise Refusal(
            f"Line {line}: {quoted(text)} could have the day or the month first, and no other date "
            "settles it. Add --dates day-first or --dates month-first."
        )
    return {column: shown[column] or either for column in _DATES}


def _date(text: str, order: DateOrder | None) -> str:
    """A campaign may keep its own calendar, so only a date in figures has to be a real one."""
    try:
        return read_date(text, order).isoformat()
    except Unreadable:
        if is_numeric(text):
            raise
        return " ".join(text.split())


def _amount(record: Mapping[str, str], *, signed: bool) -> int:
    given = {key: text for key in ("amount", "gain", "loss") if not says_nothing(text := record.get(key, ""))}
    if not given:
        raise Unreadable("the row has no amount")
    try:
        numbers = {
            key: whole_number(text) for key, text in given.items() if key == "amount" or "amount" not in given
        }
    except Unreadable as problem:
        raise Unreadable(f"the amount {problem}") from None
    if "amount" not in numbers:
        return numbers.get("gain", 0) - abs(numbers.get("loss", 0))
    if numbers["amount"] > 0 and not signed and _OUTGOING.search(kind := record.get("kind", "")):
        raise Unreadable(
            f"the type is {quoted(kind)}, but the amount has no minus sign; add one if Karma went down"
        )
    return numbers["amount"]


def _check_balances(records: Mapping[int, Mapping[str, str]], findings: Findings) -> None:
    """A running balance is the log's own check that its amounts were read as they were meant."""
    for earlier, row in pairwise(findings.karma):
        try:
            before, after = (whole_number(records[each.line].get("balance", "")) for each in (earlier, row))
        except Unreadable:
            continue
        if earlier.character == row.character and after - before != row.amount:
            findings.warnings.append(
                f"Line {row.line}: the balance moves by {after - before:+}, "
                f"not {row.amount:+}; the amount was kept"
            )
