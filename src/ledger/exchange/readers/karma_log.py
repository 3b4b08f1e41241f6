"""A Karma log: any table with an amount and a reason."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ledger.errors import Refusal
from ledger.exchange.grid import TOTALS, Row
from ledger.exchange.readers.dates import DateOrder, is_numeric, needs_order, order_shown, read_date
from ledger.exchange.readers.findings import Findings, KarmaRow, Rejected, Unreadable, quoted
from ledger.exchange.readers.log_columns import LogColumns, number_in
from ledger.exchange.readers.numbers import whole_number
from ledger.exchange.readers.roster import overlong, usual_width
from ledger.exchange.readers.vocabulary import letters, says_nothing

_DATES = ("real_date", "game_date")
_OUTGOING = re.compile(
    r"""\b(?: spen[dt] | spending | loss(?:es)? | lost | debit | penalty | advance(?:ment)? | used?
      | expenses? | expenditure | cost | paid | payment | purchased? | bought | withdraw(?:al|n)?
      | deduct(?:ion|ed)? | out | minus | rolls? | stunt | power\ addition )\b | ^-$""",
    re.IGNORECASE | re.VERBOSE,
)
_INCOMING = re.compile(r"\b(?:award|reward|bonus|refund|earn|gain)", re.IGNORECASE)
_SPENT = re.compile(r"(?:karma )?(?:spen[dt]|lost karma|used karma)\b", re.IGNORECASE)
_OPENING = re.compile(
    r"\b(?:opening|starting|initial|beginning) (?:balance|karma)\b|\b(?:brought|balance) forward\b", re.I
)


class Record(NamedTuple):
    """A row's text by meaning. It may have several gains and losses."""

    line: int
    text: Mapping[str, str]
    gains: Sequence[str] = ()
    losses: Sequence[str] = ()


def read_log(columns: LogColumns, rows: list[Row], order: DateOrder | None) -> Findings:
    """Read the rows below a log's header."""
    header = columns.headings
    width = usual_width(header, [cells for _, cells in rows])
    findings = Findings()
    kept: list[Row] = []
    for line, cells in rows:
        if len(cells) > width or any(cells[len(header) :]):
            findings.rejected.append(Rejected(line, overlong(len(cells), len(header))))
        elif _is_totals(cells):
            findings.warnings.append(f"Line {line} is a row of totals, and was not read")
        elif cells != header:
            kept.append((line, cells))
    columns = columns.settled([cells for _, cells in kept])
    findings.warnings += columns.warnings
    records = [_record(columns, line, cells) for line, cells in kept]
    read_records(records, order, findings, signed=columns.is_statement)
    _check_balances(findings)
    findings.rejected.sort()
    return findings


def read_records(
    records: list[Record], order: DateOrder | None, findings: Findings, *, signed: bool = False
) -> None:
    """Add each record to the findings, oldest first. `signed` vouches that every loss has its minus sign."""
    orders = _date_orders(records, order)
    for record in records:
        line, text = record.line, record.text
        why, kind, name = (" ".join(text.get(key, "").split()) for key in ("why", "kind", "character"))
        why, balance = why or kind, number_in(text.get("balance", ""))
        opens = _OPENING.search(f"{why} {kind}") or kind.casefold() == "opening"
        try:
            amount = _amount(record)
            if amount is None and balance is not None and (opens or record is records[0]):
                amount, kind = balance, "opening"
                findings.warnings.append(f"Line {line} has only a balance, and sets Karma to {balance:,}")
            if amount is None:
                raise Unreadable("the row has no amount")
            if amount > 0 and not signed and text.get("amount", "")[:1].isdecimal():
                findings.warnings += _check_sign(line, kind, why)
            real, game = (_date(text.get(column, ""), orders[column]) for column in _DATES)
        except Unreadable as problem:
            findings.rejected.append(Rejected(line, str(problem)))
            continue
        findings.karma.append(KarmaRow(line, amount, why, kind, real, game, name, balance))
        if opens and not findings.karma[-1].is_opening:
            findings.warnings.append(
                f"Line {line}, {quoted(why)}, is added to the character's Karma. "
                "A row whose Type is 'opening' sets it instead"
            )
    if _is_newest_first(findings.karma):
        findings.karma.reverse()
        findings.warnings.append("The log runs from newest to oldest, so it was read from the bottom up")


def _record(columns: LogColumns, line: int, cells: list[str]) -> Record:
    text = {meaning: "".join(columns.cells(meaning, cells)) for meaning in columns.places}
    return Record(line, text, columns.cells("gain", cells), columns.cells("loss", cells))


def _is_newest_first(rows: list[KarmaRow]) -> bool:
    if not rows or rows[0].is_opening:
        return False
    dates = [row.real_date for row in rows if row.is_dated]
    descending = dates == sorted(dates, reverse=True)
    if rows[-1].is_opening and rows[-1].character == rows[0].character:  # It would wipe out the rows above.
        return descending
    return descending and len(set(dates)) > 1 and len(dates) == len(rows)


def _is_totals(cells: list[str]) -> bool:
    words = [cell for cell in cells if re.search(r"[^\W\d]{2}", cell)]
    return len(words) == 1 and letters(words[0]).removesuffix("karma") in TOTALS


def _date_orders(records: list[Record], order: DateOrder | None) -> dict[str, DateOrder | None]:
    """A column is settled by the flag, by its own dates, or else by the other column's."""
    if order:
        return dict.fromkeys(_DATES, order)
    cells = {column: [(each.line, each.text.get(column, "")) for each in records] for column in _DATES}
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


def _amount(record: Record) -> int | None:
    try:
        amounts, gains, losses = (
            [whole_number(text) for text in texts if not says_nothing(text)]
            for texts in ([record.text.get("amount", "")], record.gains, record.losses)
        )
    except Unreadable as problem:
        raise Unreadable(f"the amount {problem}") from None
    net = sum(gains) - sum(map(abs, losses))
    if amounts and any(gains + losses) and amounts[0] != net:
        raise Unreadable(f"the amount is {amounts[0]:+,}, but the row's gains and losses make {net:+,}")
    return amounts[0] if amounts else net if gains or losses else None


def _check_sign(line: int, kind: str, why: str) -> list[str]:
    """An amount with no sign may be saying "spent" in words. A type settles that, and a reason only hints."""
    says = kind or (why if _OUTGOING.fullmatch(why) else "")
    if _OUTGOING.search(says) and not _INCOMING.search(says):
        raise Unreadable(
            f"the type is {quoted(says)}, but the amount has no minus sign; "
            "add one if Karma went down, or a plus sign if it went up"
        )
    if not kind and _SPENT.match(why):
        return [f"Line {line}, {quoted(why)}, has no minus sign, and was read as a gain"]
    return []


def _check_balances(findings: Findings) -> None:
    """A running balance is the log's own check that its amounts were read as they were meant."""
    balances: dict[str, int | None] = {}
    for row in findings.karma:
        before, balances[row.character] = balances.get(row.character), row.balance
        if before is None or row.balance is None or row.is_opening:
            continue
        if row.balance - before != row.amount:
            findings.warnings.append(
                f"Line {row.line}: the balance moves by {row.balance - before:+}, "
                f"not {row.amount:+}; the amount was kept"
            )
