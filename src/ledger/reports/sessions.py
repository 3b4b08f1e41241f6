"""The sessions played."""

from typing_extensions import TypedDict

from ledger.book import Book
from ledger.reports.calendar import Session
from ledger.reports.knowledge import Knowledge
from ledger.reports.local_time import local_date
from ledger.reports.viewer import JUDGE, Viewer, known_to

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
    played = known.entry(session.first).at
    return {
        "number": session.number,
        "title": known.said(session.title),
        "game_date": session.game_date and known.said(session.game_date),
        "played": played,
        "date": local_date(played),
        "first": session.first,
        "last": session.last,
        "open": session.is_open,
        "seal": None if session.is_open else (known.entry(session.last).seal or "")[:SHORT_SEAL],
    }
