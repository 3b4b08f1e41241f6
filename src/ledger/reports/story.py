"""The replay: a session, or the whole campaign, as a story."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from ledger.aggregates import campaign, character, roster
from ledger.aggregates.campaign import NoteTaken
from ledger.aggregates.event import Event
from ledger.aggregates.fields import Value, Values
from ledger.aggregates.journal import Booked, Play
from ledger.aggregates.registry import replacement
from ledger.aggregates.state import apply
from ledger.book import Book
from ledger.receipts import happenings
from ledger.reports import Report
from ledger.reports.sessions import Calendar, session_report
from ledger.reports.sheets import sheet_of
from ledger.reports.standing import Corrections, Standing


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
    past = Past(book, corrected=not everything) if sheets else None
    entries = []
    for (entry, _), play in told(book, first, last, standing, as_booked=everything):
        events = [
            each for each in play.events if secrets or not (isinstance(each, NoteTaken) and each.secret)
        ]
        sentences = [entry.summary] if entry.summary else [event.text for event in events if event.text]
        if not sentences:
            continue
        step = {
            "entry": entry.number,
            "by": entry.by,
            "at": entry.at,
            "text": " ".join(sentences),
            "why": play.decision.why,
            "status": standing.status(entry.number),
            "events": happenings(events, name_of),
        }
        if past:
            step["sheets"] = [past.sheet(stream, entry.number) for stream in characters_in(events)]
        entries.append(step)
    return entries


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
    """Aggregates as they stood at entries, which must be asked for in order."""

    def __init__(self, book: Book, *, corrected: bool) -> None:
        self._views = book.views()
        self._events_of = Corrections(book).events if corrected else book.store.events
        self._folds: dict[str, tuple[dict[str, Value], deque[Event]]] = {}

    def values(self, stream: str, entry: int) -> Values:
        if stream not in self._folds:
            self._folds[stream] = {}, deque(self._events_of(stream))
        values, to_come = self._folds[stream]
        while to_come and to_come[0].entry <= entry:
            apply(values, to_come.popleft())
        return values

    def sheet(self, stream: str, entry: int) -> Report:
        return sheet_of(self._views, self.values(stream, entry), self.values(campaign.STREAM, entry))
