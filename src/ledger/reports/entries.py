"""Entries as they were booked: a list of them, or one in full."""

from functools import cache
from itertools import islice

from ledger.aggregates.journal import Cause, Entry, Revised
from ledger.book import Book
from ledger.reports import Report, lookup
from ledger.reports.receipts import headline, receipt, summary
from ledger.reports.sessions import Calendar
from ledger.reports.standing import Standing, made_it


def log(
    book: Book, *, limit: int | None = None, session: str | None = None, character: str | None = None
) -> Report:
    """The latest `limit` entries, oldest first."""
    views = book.views()
    calendar = Calendar(views)
    chosen = None if session is None else calendar.named(session)
    first, last = (chosen.first, chosen.last) if chosen else (1, views.position)
    if character is None:
        numbers: list[int] | range = range(first, last + 1)
    else:
        events = book.store.events(lookup.character(views, character)[0])
        numbers = sorted({event.entry for event in events if first <= event.entry <= last})
    wanted = set(islice(reversed(numbers), None if limit is None else min(limit, len(numbers))))
    start = min(wanted, default=last + 1)
    standing = Standing.of(views, "target BETWEEN ? AND ?", start, last)
    name_of = cache(views.name_of)
    entries = [
        {
            "entry": entry.number,
            "command": entry.decision.command,
            "by": entry.by,
            "at": entry.at,
            "why": entry.decision.why,
            "text": headline(book, entry, events, name_of),
            **_place(entry, calendar, standing),
        }
        for entry, events in book.store.read(start, last)
        if entry.number in wanted
    ]
    return {"total": len(numbers), "entries": entries}


def entry(book: Book, number: int) -> Report:
    """One entry: its request, dice and events, what it corrected, and what has corrected it."""
    booked = book.store.booked(number)
    views = book.views()
    standing = Standing.of(views, "target = ?", number)
    corrections = views.query(
        "SELECT * FROM revisions WHERE target = ? AND cause != ? ORDER BY written", number, Cause.UPKEEP
    )
    return {
        **receipt(book, *booked, cache(views.name_of)),
        "request": booked.entry.decision.request,
        "game_time": booked.entry.clock,
        **_place(booked.entry, Calendar(views), standing),
        "corrects": [revision.target for revision in booked.entry.revisions],
        "corrections": [
            {
                "entry": each.correction,
                "made_it": made_it(each),
                "status": standing.status(each.correction),
                "text": summary(book, book.store.entry(each.correction), views.name_of),
            }
            for each in map(Revised._make, corrections)
        ],
    }


def _place(entry: Entry, calendar: Calendar, standing: Standing) -> Report:
    session, revised = calendar.holding(entry.number), standing.causes.get(entry.number)
    return {
        "session": session.title if session else None,
        "status": standing.status(entry.number),
        "corrected_by": revised.correction if revised else None,
    }
