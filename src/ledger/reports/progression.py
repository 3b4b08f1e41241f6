"""A character's progression, as corrected."""

from collections import defaultdict
from collections.abc import Sequence

from ledger.aggregates.character import ABILITY, POPULARITY, POWER, RESOURCES
from ledger.aggregates.labels import field_for
from ledger.book import Book
from ledger.games import game_in
from ledger.reports import Report, lookup
from ledger.reports.sessions import Calendar, Session
from ledger.reports.standing import Corrections
from ledger.reports.totals import has_moved, tallied
from projections.statements import Line


def progress(book: Book, name: str) -> Report:
    """What moved Karma, and the traits raised: in all, and by session.

    What is entered between sessions, such as the next morning's awards, counts toward the one before.
    """
    return progress_of(book, lookup.character(book.views(), name)[0], Corrections(book))


def team_progress(book: Book, names: str = "all") -> Report:
    """`progress` for each of a comma list, or for all the player characters."""
    corrections = Corrections(book)
    streams = lookup.characters(book.views(), names)
    return {"characters": [progress_of(book, stream, corrections) for stream in streams]}


def progress_of(book: Book, stream: str, corrections: Corrections) -> Report:
    views = book.views()
    currency, calendar = game_in(views.values(stream)).currency, Calendar(views)
    lines: dict[Session | None, list[Line]] = defaultdict(list)
    for line in corrections.lines(stream):
        lines[calendar.latest_by(line.entry)].append(line)
    changes: dict[Session | None, list[Report]] = defaultdict(list)
    query = "SELECT written, entry, trait, old, new, price FROM progression WHERE stream = ? ORDER BY entry"
    for written, entry, *advance in views.query(query, stream):
        if corrections.standing.counts(written, entry):
            changes[calendar.latest_by(entry)].append(_change(entry, *advance))
    every_line = [line for each in lines.values() for line in each]
    timeline = [
        {"entry": line.entry, "balance": line.after} for line in every_line if line.field == currency.key
    ]
    traits: dict[str, int] = {}
    balance, sessions = 0, []
    for session in (None, *calendar.sessions):
        totals = tallied(lines[session], currency, balance)
        balance = totals["balance"]
        traits = traits | _traits_after(lines[session])
        if session or changes[session] or has_moved(totals):
            heading = _heading(session)
            outcome = {"traits": traits, "changes": changes[session]}
            sessions.append({**heading, **totals, **outcome})
    return {
        "name": views.name_of(stream),
        "currency": currency.label,
        **tallied(every_line, currency),
        "changes": [change for session in sessions for change in session["changes"]],
        "opening_traits": _traits_after([line for line in every_line if line.kind == "opening"]),
        "traits": traits,
        "sessions": sessions,
        "timeline": timeline,
    }


def _heading(session: Session | None) -> Report:
    if session is None:
        return {"number": 0, "title": "Before any session", "first": 1}
    return {"number": session.number, "title": session.title, "first": session.first}


def _traits_after(lines: Sequence[Line]) -> dict[str, int]:
    """By label, the last number that these lines gave each ability and power, Resources and Popularity."""
    kinds = (ABILITY.prefix, POWER.prefix, RESOURCES.key, POPULARITY.key)
    return {
        field_for(line.field).label: line.after for line in lines if line.field.partition(":")[0] in kinds
    }


def _change(entry: int, trait: str, old: int | None, new: int, price: int) -> Report:
    name = trait[:1].upper() + trait[1:]
    text = f"{name} (new)" if old is None else f"{name} {old} → {new}"
    return {"entry": entry, "trait": trait, "from": old, "to": new, "price": price, "text": text}
