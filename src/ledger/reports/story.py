"""The replay: a session, or the whole campaign, as a story."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial

from ledger.aggregates import campaign, character, roster
from ledger.aggregates.event import Event
from ledger.aggregates.events.story import NoteTaken
from ledger.aggregates.fields import Values
from ledger.aggregates.journal import Booked, Play
from ledger.aggregates.registry import replacement
from ledger.book import Book
from ledger.engine.corrections.sheets import Sheets
from ledger.reports import Report
from ledger.reports.narration import passage
from ledger.reports.receipts import happenings, summary
from ledger.reports.sessions import Calendar, session_report
from ledger.reports.sheets import sheet_of
from ledger.reports.standing import Standing


def replay(
    book: Book,
    session: str | None = None,
    *,
    everything: bool = False,
    secrets: bool = False,
    sheets: bool = False,
) -> Report:
    """The story as it stands, or with `everything`, as it was booked, mistakes and corrections included.

    With `sheets`, each entry also has the sheets of those whom it touched, as they then stood.
    """
    views = book.views()
    chosen = None if session is None else Calendar(views).named(session)
    first, last = (chosen.first, chosen.last) if chosen else (1, views.position)
    entries = steps(book, first, last, everything=everything, secrets=secrets, sheets=sheets)
    title = chosen.title if chosen else campaign.TITLE.of(views.values(campaign.STREAM))
    return {"title": title, "session": chosen and session_report(book, chosen), "entries": entries}


def steps(
    book: Book,
    first: int,
    last: int,
    *,
    everything: bool = False,
    secrets: bool = False,
    sheets: bool = False,
) -> list[Report]:
    """The entries of `replay`, for any stretch of the ledger."""
    views = book.views()
    standing = Standing.of(views, "target BETWEEN ? AND ?", first, last)
    name_of = cache(views.name_of)
    values_at = Past(book, first).values if sheets and not everything else partial(_as_booked, book)
    entries = []
    for (entry, _), play in told(book, first, last, standing, as_booked=everything):
        events = [
            each for each in play.events if secrets or not (isinstance(each, NoteTaken) and each.secret)
        ]
        told_of = happenings(events, name_of)
        if not (text := summary(book, entry, name_of) or passage(told_of)):
            continue
        step = {
            "entry": entry.number,
            "by": entry.by,
            "at": entry.at,
            "text": text,
            "why": play.decision.why,
            "status": standing.status(entry.number),
            "events": told_of,
        }
        if sheets:
            rules = values_at(campaign.STREAM, entry.number)
            states = (values_at(stream, entry.number) for stream in characters_in(events))
            step["sheets"] = [sheet_of(views, values, rules) for values in states]
        entries.append(step)
    return entries


def _as_booked(book: Book, stream: str, entry: int) -> Values:
    return book.store.load(stream, entry).values


def told(
    book: Book, first: int, last: int, standing: Standing, *, as_booked: bool = False
) -> Iterator[tuple[Booked, Play]]:
    """Each entry that is part of the story, with the play that it counts as."""
    for booked in book.store.read(first, last):
        entry, events = booked
        revised = standing.revisions.get(entry.number)
        if as_booked or not (revised or entry.revisions):
            yield booked, Play(entry.number, entry.decision, events)
        elif revised and revised.replaced:
            yield booked, replacement(book.store.entry(revised.correction), entry.number)


def characters_in(events: Iterable[Event]) -> Sequence[str]:
    return list(
        dict.fromkeys(each.stream for each in events if roster.kind_of(each.stream) == character.KIND)
    )


class Past:
    """Aggregates as they stood, once corrected, at entries from `first` on. Ask for them in order."""

    def __init__(self, book: Book, first: int) -> None:
        views = book.views()
        # What was booked before `first` is right as it is, unless a later correction reaches behind it.
        reach = "SELECT min(target) FROM revisions WHERE written >= ?1 AND target < ?1"
        while earlier := views.query(reach, first)[0][0]:
            first = earlier
        self._sheets = Sheets(lambda stream: book.store.load(stream, first - 1))
        standing = Standing.of(views, "target >= ?", first)
        self._plays = (play for _, play in told(book, first, views.position, standing))
        self._next = next(self._plays, None)

    def values(self, stream: str, entry: int) -> Values:
        while self._next and self._next.number <= entry:
            self._sheets.run(self._next)
            self._next = next(self._plays, None)
        return self._sheets[stream]
