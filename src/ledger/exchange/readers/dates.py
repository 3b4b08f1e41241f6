"""Dates in many spellings. Whether the day or the month comes first is settled by evidence or by a flag."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from functools import lru_cache
from typing import Literal

from ledger.errors import Refusal
from ledger.exchange.limits import MAX_ROWS
from ledger.exchange.readers.findings import Unreadable, quoted
from ledger.exchange.readers.numbers import plain_digits

DateOrder = Literal["day-first", "month-first"]

_IN_FIGURES = re.compile(
    r"""(?: (?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\  )?
        (?: \d{4}[-/.\ 年]+\d\d?[-/.\ 月]+\d\d?[.日]? | \d{8} | \d\d?[-/.\ ]+\d\d?[-/.\ ]+(?:\d{4}|\d\d) )
        (?: [T,\ ].*\d:\d\d.* )?""",
    re.VERBOSE | re.IGNORECASE,
)
_NUMBER_OUTSIDE_A_TIME = re.compile(r"(?<![\d:])\d+(?![\d:])")
_SERIAL = re.compile(r"([2-6]\d{4})(?:\.\d+)?")
_SPREADSHEET_DAY_ZERO = date(1899, 12, 30)


def order_shown(cells: Iterable[tuple[int, str]]) -> DateOrder | None:
    """The order that some date among these proves, by having a day above 12."""
    proofs: dict[DateOrder, str] = {}
    for line, text in cells:
        if len(readings := _readings(text)) == 1:
            proofs.setdefault(next(iter(readings)), f"{quoted(text)} on line {line}")
    if len(proofs) == 2:
        raise Refusal(
            f"The dates disagree: {proofs['day-first']} has the day first, and {proofs['month-first']} "
            "has the month first. Correct one, or add --dates day-first or --dates month-first."
        )
    return next(iter(proofs), None)


def needs_order(text: str) -> bool:
    """Whether this is two different dates, by which of the day and the month comes first."""
    return len(set(_readings(text).values())) > 1


def is_numeric(text: str) -> bool:
    """Whether this is written as a day, a month and a year in figures, valid or not."""
    return bool(_IN_FIGURES.fullmatch(_bare(text)))


def read_date(text: str, order: DateOrder | None) -> date:
    """The day that `text` names. A time of day is dropped, and a two-digit year runs from 1969 to 2068."""
    if order is None and needs_order(text):
        raise Unreadable(f"{quoted(text)} could have the day or the month first")
    readings = _readings(text)
    for way, day in readings.items():
        if order in (None, way):
            return day
    raise Unreadable(f"{quoted(text)} is not a date{f' when read {order}' if readings else ''}")


def _bare(text: str) -> str:
    return " ".join(plain_digits(text[:80]).split())


@lru_cache(maxsize=2 * MAX_ROWS)
def _readings(text: str) -> dict[DateOrder, date]:
    """The date under each order that makes it one."""
    text = _bare(text)
    if serial := _SERIAL.fullmatch(text):
        return _either_way(_SPREADSHEET_DAY_ZERO + timedelta(days=int(serial[1])))
    if not (first := _NUMBER_OUTSIDE_A_TIME.search(text)):
        return {}
    from ledger.exchange.readers.date_spellings import names_a_month, whole_date

    if not (day := whole_date(text)):
        return {}
    if len(first[0]) in (4, 8) or names_a_month(text):
        return _either_way(day)
    # dateutil takes an order as a hint, and tries the others if it must. So see which it used.
    leading, readings = int(first[0]), dict[DateOrder, date]()
    if day.month == leading:
        readings["month-first"] = day
    if (day := whole_date(text, day_first=True)) and day.day == leading:
        readings["day-first"] = day
    return readings


def _either_way(day: date) -> dict[DateOrder, date]:
    return {"day-first": day, "month-first": day}
