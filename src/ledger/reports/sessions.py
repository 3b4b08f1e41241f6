"""The sessions played."""

from typing_extensions import TypedDict

from ledger.book import Book
from ledger.reports.knowledge import Knowledge
from ledger.reports.local_time import local_date
from ledger.reports.viewer import JUDGE, Viewer, known_to
from projections.calendar import Session

SHORT_SEAL = 16
"""Hex digits: few enough to copy onto a character sheet, and too many to forge."""


class SessionReport(TypedDict):
    number: int
    title: str
    game_date: str | None
    played: str
    date: str
    first: int
    last: int
    open: bool
    seal: str | None


class Sessions(TypedDict):
    sessions: list[SessionReport]


def sessions(book: Book, *, viewer: Viewer = JUDGE) -> Sessions:
    """Every session, with its entries and the short seal at its end."""
    known = known_to(book, viewer)
    return {"sessions": [session_report(known, session) for session in known.calendar.sessions]}


def session_report(known: Knowledge, session: Session) -> SessionReport:
    first, last = session.start[-1], session.end[-1] if session.end else known.position
    played = known.entry(first).at
    return {
        "number": session.number,
        "title": session.title,
        "game_date": session.game_date,
        "played": played,
        "date": local_date(played),
        "first": first,
        "last": last,
        "open": not session.end,
        "seal": (known.entry(last).seal or "")[:SHORT_SEAL] if session.end else None,
    }
