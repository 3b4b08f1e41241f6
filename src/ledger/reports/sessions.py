"""Sessions: the stretches between the starts and ends that still stand."""

from bisect import bisect_right
from typing import NamedTuple

from ledger.book import Book
from ledger.errors import Refusal
from ledger.names import folded, match
from ledger.reports import Report
from ledger.reports.local_time import local_date
from ledger.reports.standing import Standing
from projections.sidecar import Sidecar

SHORT_SEAL = 16
"""Hex digits: few enough to copy onto a character sheet, and too many to forge."""


class Session(NamedTuple):
    number: int
    title: str
    game_date: str | None
    first: int
    last: int
    is_open: bool


class Calendar:
    def __init__(self, views: Sidecar) -> None:
        standing = Standing.of(views, "target IN (SELECT entry FROM sessions)")
        self.sessions: list[Session] = []
        for written, entry, title, game_date in views.query("SELECT * FROM sessions ORDER BY entry"):
            if not standing.counts(written, entry):
                continue
            if title is None:
                self.sessions[-1] = self.sessions[-1]._replace(last=entry, is_open=False)
            else:
                self.sessions.append(
                    Session(len(self.sessions) + 1, title, game_date, entry, views.position, True)
                )

    def latest_by(self, entry: int) -> Session | None:
        """The last session to have begun by that entry, whether or not it had ended."""
        begun = bisect_right(self.sessions, entry, key=lambda session: session.first)
        return self.sessions[begun - 1] if begun else None

    def holding(self, entry: int) -> Session | None:
        session = self.latest_by(entry)
        return session if session and entry <= session.last else None

    def named(self, typed: str) -> Session:
        """By its title, its number, `last`, or the start of its title."""
        if not self.sessions:
            raise Refusal("There are no sessions yet. Start one with `hero session start TITLE`.")
        found = [each for each in self.sessions if folded(each.title) == folded(typed)]
        if not found and folded(typed) in ("last", "latest"):
            return self.sessions[-1]
        found = found or [each for each in self.sessions if str(each.number) == typed.strip()]
        if not found:
            title = match(
                typed, {each.title: None for each in self.sessions}, "session", "See `hero session list`."
            )
            found = [each for each in self.sessions if each.title == title]
        if len(found) > 1:
            numbers = ", ".join(str(each.number) for each in found)
            raise Refusal(f"Sessions {numbers} are all called {found[0].title}. Give the number instead.")
        return found[0]


def sessions(book: Book) -> Report:
    """Every session, with its entries and the short seal at its end."""
    return {"sessions": [session_report(book, session) for session in Calendar(book.views()).sessions]}


def session_report(book: Book, session: Session) -> Report:
    played = book.store.entry(session.first).at
    return {
        "number": session.number,
        "title": session.title,
        "game_date": session.game_date,
        "played": played,
        "date": local_date(played),
        "first": session.first,
        "last": session.last,
        "open": session.is_open,
        "seal": None if session.is_open else (book.store.seal_at(session.last) or "")[:SHORT_SEAL],
    }
