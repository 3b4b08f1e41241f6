"""Dates in many spellings. Whether the day or the month comes first is settled by evidence or by a flag."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Literal

from ledger.errors import Refusal
from ledger.exchange.readers.findings import Unreadable, quoted
from ledger.exchange.readers.numbers import plain_digits

DateOrder = Literal["day-first", "month-first"]

_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")
_TIME = re.compile(
    r"(?:t|,? (?:at )?)\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]\.?m\.?)? ?(?:z|utc|gmt)?(?:[+-][\d:]+)?$"
)
_YEAR_FIRST = re.compile(r"(\d{4})[-/. 年]+(\d\d?)[-/. 月]+(\d\d?)[.日]?|(\d{4})(\d\d)(\d\d)")
_YEAR_LAST = re.compile(r"(\d\d?)[-/. ]+(\d\d?)[-/. ]+(\d{4}|\d\d)")
_DAY_MONTH = re.compile(
    r"(?P<day>\d\d?)(?:st|nd|rd|th)?[-/. ]*(?:of )?(?P<month>[a-z]{3,})[-/., ]*(?P<year>\d{4}|\d\d)"
)
_MONTH_DAY = re.compile(
    r"(?P<month>[a-z]{3,})[-/. ]*(?P<day>\d\d?)(?:st|nd|rd|th)?[-/., ]+(?P<year>\d{4}|\d\d)"
)
_SERIAL = re.compile(r"([2-6]\d{4})(?:\.\d+)?")
_SPREADSHEET_DAY_ZERO = date(1899, 12, 30)


def order_shown(cells: Iterable[tuple[int, str]]) -> DateOrder | None:
    """The order that some date among these proves, by having a day above 12."""
    proofs: dict[DateOrder, str] = {}
    for line, text in cells:
        if parts := _YEAR_LAST.fullmatch(_bare(text)):
            first, second = int(parts[1]), int(parts[2])
            if min(first, second) <= 12 < max(first, second) <= 31:
                proofs.setdefault(
                    "day-first" if first > 12 else "month-first", f"{quoted(text)} on line {line}"
                )
    if len(proofs) == 2:
        raise Refusal(
            f"The dates disagree: {proofs['day-first']} has the day first, and {proofs['month-first']} "
            "has the month first. Correct one, or add --dates day-first or --dates month-first."
        )
    return next(iter(proofs), None)


def needs_order(text: str) -> bool:
    """Whether this is two different dates, by which of the day and the month comes first."""
    parts = _YEAR_LAST.fullmatch(_bare(text))
    return parts is not None and int(parts[1]) != int(parts[2]) and max(int(parts[1]), int(parts[2])) <= 12


def is_numeric(text: str) -> bool:
    """Whether this is written as a day, a month and a year in figures, valid or not."""
    return any(pattern.fullmatch(_bare(text)) for pattern in (_YEAR_FIRST, _YEAR_LAST))


def read_date(text: str, order: DateOrder | None) -> date:
    """The day that `text` names. A time of day is dropped, and a two-digit year runs from 1969 to 2068."""
    if order is None and needs_order(text):
        raise Unreadable(f"{quoted(text)} could have the day or the month first")
    try:
        return _date(_bare(text), order)
    except ValueError:
        how = f" when read {order}" if order and _YEAR_LAST.fullmatch(_bare(text)) else ""
        raise Unreadable(f"{quoted(text)} is not a date{how}") from None


def _bare(text: str) -> str:
    return _TIME.sub("", _WEEKDAY.sub("", " ".join(plain_digits(text[:80]).casefold().split())))


def _date(text: str, order: DateOrder | None) -> date:
    if parts := _YEAR_FIRST.fullmatch(text):
        return date(*(int(part) for part in parts.groups() if part))
    if parts := _YEAR_LAST.fullmatch(text):
        first, second = int(parts[1]), int(parts[2])
        day_first = order == "day-first" if order else first > 12
        return date(_year(parts[3]), *((second, first) if day_first else (first, second)))
    if parts := _DAY_MONTH.fullmatch(text) or _MONTH_DAY.fullmatch(text):
        month = [name.startswith(parts["month"]) for name in _MONTHS].index(True) + 1
        return date(_year(parts["year"]), month, int(parts["day"]))
    if parts := _SERIAL.fullmatch(text):
        return _SPREADSHEET_DAY_ZERO + timedelta(days=int(parts[1]))
    raise ValueError(text)


def _year(digits: str) -> int:
    year = int(digits)
    return year if len(digits) == 4 else year + (1900 if year >= 69 else 2000)
