"""Entries as they were booked: a list of them, or one in full."""

from collections.abc import Iterator, Sequence

from pydantic import JsonValue
from typing_extensions import TypedDict

from ledger.aggregates.journal import Booked, Cause
from ledger.aggregates.registry import as_first_played
from ledger.book import Book
from ledger.names import folded, match
from ledger.reports.knowledge import Knowledge
from ledger.reports.receipts import Receipt, headline, receipt, summary
from ledger.reports.viewer import JUDGE, Viewer, known_to
from ledger.reports.wording import words
from projections.revisions import Status, made_it
from projections.tables import EntryRow, MentionRow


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
    command: str | None = None,
    text: str | None = None,
    viewer: Viewer = JUDGE,
) -> Log:
    """The latest `limit` entries that pass every filter, oldest first.

    `command` may be the first word of several. Each word of `text` must be in the sentences or the reason.
    """
    known = known_to(book, viewer)
    known.judge_only("the log")
    numbers: Sequence[int] = range(1, known.position + 1)
    if session is not None:
        span = known.session(session).span
        numbers = [number for number in numbers if span.holds(known.revisions.place(number))]
    if character is not None:
        numbers = sorted(_involving(known, known.character(character)).intersection(numbers))
    if command is not None:
        numbers = sorted(
            {row.entry for row in known.rows(EntryRow, command=_commands(command))}.intersection(numbers)
        )
    if text is not None:
        numbers = [
            each.entry.number for each in _read(known, numbers) if _says(known, each, folded(text).split())
        ]
    latest = numbers if limit is None else numbers[max(0, len(numbers) - limit) :]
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
        for entry, events in _read(known, latest)
    ]
    return {"total": len(numbers), "entries": entries}


def _read(known: Knowledge, numbers: Sequence[int]) -> Iterator[Booked]:
    wanted = set(numbers)
    return (
        (each for each in known.read(numbers[0], numbers[-1]) if each.entry.number in wanted)
        if numbers
        else iter(())
    )


def _involving(known: Knowledge, stream: str) -> set[int]:
    """The target of a miss is named in its entry, though nothing befalls them."""
    named = known.rows(MentionRow, stream=stream)
    replaced = (
        number for number, play in known.replacements.items() for each in play.events if each.stream == stream
    )
    return {
        *(event.entry for event in known.events(stream)),
        *(number for row in named for number in (row.entry, row.written)),
        *replaced,
    }


def _commands(typed: str) -> list[str]:
    from ledger import requests

    declared = requests.declared()
    name = match(typed, dict.fromkeys([*requests.first_words(), *declared]), "command that writes an entry")
    return [each for each in declared if name in (each, each.partition(" ")[0])]


def _says(known: Knowledge, booked: Booked, wanted: Sequence[str]) -> bool:
    """As it was written, or as it now reads."""
    entry, name_of = booked.entry, known.names_as_booked.at(booked.entry.number)
    said = [summary(known, entry, name_of)]
    for play in filter(None, (as_first_played(booked), known.replacements.get(entry.number))):
        said += [play.decision.why, *(each for event in play.events for each in words(event, name_of))]
    whole = folded(" ".join(filter(None, said)))
    return all(word in whole for word in wanted)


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
