"""The replay: a session, or the whole campaign, as a story."""

from collections.abc import Iterable, Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from ledger.aggregates import campaign, character, roster
from ledger.aggregates.event import Event
from ledger.aggregates.events.story import NoteTaken
from ledger.book import Book
from ledger.reports.as_corrected import CorrectedSheets, plays
from ledger.reports.happenings import Happening, told
from ledger.reports.knowledge import Knowledge
from ledger.reports.narration import passage
from ledger.reports.receipts import summary
from ledger.reports.revisions import Status
from ledger.reports.sessions import SessionReport, session_report
from ledger.reports.sheets import Sheet, sheet_of
from ledger.reports.viewer import JUDGE, Viewer, known_to


class StoryEntry(TypedDict):
    entry: int
    by: str
    at: str
    text: str
    why: str | None
    status: Status
    events: list[Happening]
    sheets: NotRequired[list[Sheet]]


class Story(TypedDict):
    title: str
    session: SessionReport | None
    entries: list[StoryEntry]


def replay(
    book: Book,
    session: str | None = None,
    *,
    everything: bool = False,
    secrets: bool = False,
    sheets: bool = False,
    viewer: Viewer = JUDGE,
) -> Story:
    """The story as it stands, or with `everything`, as it was booked, mistakes and corrections included.

    With `sheets`, each entry also has the sheets of those whom it touched, as they then stood.
    """
    known = known_to(book, viewer)
    chosen = None if session is None else known.session(session)
    first, last = (chosen.first, chosen.last) if chosen else (1, known.position)
    about = session_report(known, chosen) if chosen else None
    entries = story_entries(known, first, last, everything=everything, secrets=secrets, sheets=sheets)
    return {"title": about["title"] if about else known.title, "session": about, "entries": entries}


def story_entries(
    known: Knowledge,
    first: int,
    last: int,
    *,
    everything: bool = False,
    secrets: bool = False,
    sheets: bool = False,
) -> list[StoryEntry]:
    """The entries of `replay`, for any stretch of the ledger."""
    if everything or secrets:
        known.judge_only("secret notes and undone entries")
    names = known.names_as_booked if everything else known.names_as_corrected
    past = CorrectedSheets(known, first) if sheets and not everything else known
    entries = []
    for entry, play in plays(known, first, last, as_booked=everything):
        name_of = names.at(entry.number)
        events = [
            each for each in play.events if secrets or not (isinstance(each, NoteTaken) and each.secret)
        ]
        heard = told(known, events, name_of)
        if not (text := summary(known, entry, name_of) or passage(known, heard, name_of)):
            continue
        step = StoryEntry(
            entry=entry.number,
            by=entry.by,
            at=entry.at,
            text=text,
            why=play.decision.why and known.said(play.decision.why),
            status=known.revisions.status(entry.number),
            events=[each for _, each in heard],
        )
        if sheets:
            rules = past.values_at(campaign.STREAM, entry.number)
            states = {stream: past.values_at(stream, entry.number) for stream in characters_in(events)}
            step["sheets"] = [
                sheet_of(known, values, rules)
                for stream, values in states.items()
                if known.sees_sheet(stream, values)
            ]
        entries.append(step)
    return entries


def characters_in(events: Iterable[Event]) -> Sequence[str]:
    return list(
        dict.fromkeys(each.stream for each in events if roster.kind_of(each.stream) == character.KIND)
    )
