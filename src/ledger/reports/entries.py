"""Entries as they were booked: a list of them, or one in full."""

from itertools import islice

from pydantic import JsonValue
from typing_extensions import TypedDict

from ledger.aggregates.journal import Cause
from ledger.book import Book
from ledger.reports.knowledge import Knowledge
from ledger.reports.receipts import Receipt, headline, receipt, summary
from ledger.reports.revisions import Status, made_it
from ledger.reports.viewer import JUDGE, Viewer, known_to


class Place(TypedDict):
    session: str | None
    status: Status
    corrected_by: int | None


class LogEntry(Place):
    entry: int
    command: str
    by: str
    at: str
    why: str | None
    text: str


class Log(TypedDict):
    total: int
    entries: list[LogEntry]


class CorrectionReport(TypedDict):
    entry: int
    made_it: Status
    status: Status
    text: str | None


class EntryReport(Receipt, Place):
    request: dict[str, JsonValue]
    game_time: int
    corrects: list[int]
    corrections: list[CorrectionReport]


def log(
    book: Book,
    *,
    limit: int | None = None,
    session: str | None = None,
    character: str | None = None,
    viewer: Viewer = JUDGE,
) -> Log:
    """The latest `limit` entries, oldest first."""
    known = known_to(book, viewer)
    known.judge_only("the log")
    chosen = None if session is None else known.session(session)
    first, last = (chosen.first, chosen.last) if chosen else (1, known.position)
    if character is None:
        numbers: list[int] | range = range(first, last + 1)
    else:
        events = known.events(known.character(character))
        numbers = sorted({event.entry for event in events if first <= event.entry <= last})
    wanted = set(islice(reversed(numbers), None if limit is None else min(limit, len(numbers))))
    entries: list[LogEntry] = [
        {
            "entry": entry.number,
            "command": entry.decision.command,
            "by": entry.by,
            "at": entry.at,
            "why": entry.decision.why,
            "text": headline(known, entry, events),
            **_place(known, entry.number),
        }
        for entry, events in known.read(min(wanted, default=last + 1), last)
        if entry.number in wanted
    ]
    return {"total": len(numbers), "entries": entries}


def entry(book: Book, number: int, *, viewer: Viewer = JUDGE) -> EntryReport:
    """One entry: its request, dice and events, what it corrected, and what has corrected it."""
    known = known_to(book, viewer)
    known.judge_only("an entry in full")
    booked, names = known.booked(number), known.names_as_booked
    return {
        **receipt(known, *booked, names.at(number)),
        "request": booked.entry.decision.request,
        "game_time": booked.entry.clock,
        **_place(known, number),
        "corrects": [revision.target for revision in booked.entry.revisions],
        "corrections": [
            {
                "entry": each.correction,
                "made_it": made_it(each),
                "status": known.revisions.status(each.correction),
                "text": summary(known, known.entry(each.correction), names.at(each.correction)),
            }
            for each in known.revisions.every
            if each.target == number and each.cause != Cause.UPKEEP
        ],
    }


def _place(known: Knowledge, number: int) -> Place:
    session, revised = known.calendar.holding(number), known.revisions.causes.get(number)
    return {
        "session": session.title if session else None,
        "status": known.revisions.status(number),
        "corrected_by": revised.correction if revised else None,
    }
