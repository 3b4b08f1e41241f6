"""python-dateutil, set to fill nothing in and to give the same answer in any year."""

import re
from datetime import date, datetime

from dateutil import parser

_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 15))  # noqa: DTZ001
_FIRST_YEAR = 1969


class _Spellings(parser.parserinfo):
    JUMP = [*parser.parserinfo.JUMP, "the", "年", "月", "日", "Tues", "Weds", "Thur", "Thurs"]

    def convertyear(self, year: int, century_specified: bool = False) -> int:
        return year if century_specified or year >= 100 else _FIRST_YEAR + (year - _FIRST_YEAR) % 100


_SPELLINGS = _Spellings()
_PARSER = parser.parser(_SPELLINGS)


def whole_date(text: str, *, day_first: bool = False) -> date | None:
    """None unless the text has a day, a month and a year. A part that it lacks would differ by default."""
    try:
        one, other = (_PARSER.parse(text, each, ignoretz=True, dayfirst=day_first) for each in _DEFAULTS)
    except (ValueError, ArithmeticError):
        return None
    # A year has two figures or four. `March 3, 5` and `3/4/202` are slips, or a campaign's own calendar.
    has_year = one.year > 999 and f"{one.year % 100:02}" in text
    return one.date() if one == other and has_year else None


def names_a_month(text: str) -> bool:
    return any(map(_SPELLINGS.month, re.findall(r"[A-Za-z]+", text)))
