"""Statements: every change to one number, with its running balance."""

from collections.abc import Iterator
from datetime import date
from functools import cache
from itertools import groupby
from typing import cast

from ledger.aggregates import roster
from ledger.aggregates.character import KIND
from ledger.aggregates.event import Event
from ledger.aggregates.fields import Figure
from ledger.aggregates.registry import decode
from ledger.book import Book
from ledger.errors import Refusal
from ledger.games import game_in
from ledger.games.shared.figures import figure
from ledger.names import folded, match
from ledger.reports import Report, lookup
from ledger.reports.local_time import local_date
from ledger.reports.sessions import Calendar
from ledger.reports.standing import Corrections, Standing
from ledger.reports.wording import words
from projections.statements import KINDS, Line


def statement(
    book: Book,
    name: str,
    field: str | None = None,
    *,
    corrected: bool = False,
    session: str | None = None,
    since: str | date | None = None,
    until: str | date | None = None,
    kind: str | None = None,
    by: str | None = None,
) -> Report:
    """How Karma, or any other `field`, came to its balance: as booked, or as if no mistake had been made.

    The filters hide lines, and leave every balance true. `balance` is today's. `closing` is that of the last
    line shown, or with none, the balance at the end of the period.
    """
    views = book.views()
    stream, values = lookup.character(views, name)
    currency = game_in(values).currency
    stated = figure(values, field) if field else Figure(currency.label, ((currency, 1),))
    lines = statement_lines(book, stream, stated, corrected=corrected)
    first, last = _day(since, date.min), _day(until, date.max)
    so_far = [line for line in lines if line["date"][:10] <= last]
    shown = [line for line in so_far if first <= line["date"][:10]]
    if session is not None:
        chosen = Calendar(views).named(session)
        so_far = [line for line in so_far if line["entry"] <= chosen.last]
        shown = [line for line in shown if line["session_number"] == chosen.number]
    if kind is not None:
        wanted = match(kind, KINDS, "kind of line")
        shown = [line for line in shown if line["kind"] == wanted]
    if by is not None:
        shown = [line for line in shown if folded(line["by"]) == folded(by)]
    return {
        "name": views.name_of(stream),
        "field": stated.label,
        "corrected": corrected,
        "balance": _balance_after(lines),
        "closing": _balance_after(shown or so_far),
        "lines": shown,
    }


def _balance_after(lines: list[Report]) -> int:
    return int(lines[-1]["balance"]) if lines else 0


def statement_lines(book: Book, stream: str, stated: Figure, *, corrected: bool = False) -> list[Report]:
    views = book.views()
    weights = {part.key: weight for part, weight in stated.parts}
    reasons: dict[int, str | None] = {}
    if corrected:
        corrections = Corrections(book)
        standing = corrections.standing
        lines = [line for line in corrections.lines(stream) if line.field in weights]
        reasons = {number: play.decision.why for number, play in corrections.replacements.items()}
    else:
        standing = Standing.of(views)
        marks = ", ".join("?" * len(weights))
        query = f"SELECT * FROM lines WHERE stream = ? AND field IN ({marks}) ORDER BY rowid"
        lines = [Line(*row) for row in views.query(query, stream, *weights)]
    calendar = Calendar(views)
    stated_lines, name_of = [], cache(views.name_of)
    for line in _of_the_whole(lines, stream, weights, stated.divisor):
        [(by, at, why)] = views.query("SELECT author, at, why FROM entries WHERE written = ?", line.entry)
        session = calendar.holding(line.entry)
        text = (
            words(cast(Event, decode(line.topic, line.facts, stream)), name_of).text
            if line.topic
            else "Opening balance"
        )
        stated_lines.append(
            {
                "entry": line.entry,
                "date": line.real_date or local_date(at),
                "game_date": line.game_date or (session.game_date if session else None),
                "session": session.title if session else None,
                "session_number": session.number if session else None,
                "by": by,
                "kind": line.kind,
                "nominal": line.nominal,
                "amount": line.after - line.before,
                "balance": line.after,
                "why": line.reason or reasons.get(line.entry, why) or text,
                "text": text,
                "status": standing.status(line.entry),
            }
        )
    return stated_lines


def _of_the_whole(lines: list[Line], stream: str, weights: dict[str, int], divisor: int) -> Iterator[Line]:
    """The opening balance, and then a line for each event, however many of a figure's parts it changed."""
    if roster.kind_of(stream) == KIND and not (lines and lines[0].kind == "opening"):
        yield Line(roster.order_added(stream)[0], stream, "", "opening", 0, 0, 0, "", "", None, None, None)
    if len(weights) == 1:
        yield from lines
        return
    total = 0
    for _, group in groupby(lines, key=lambda line: (line.entry, line.facts)):
        parts, before = list(group), total // divisor
        total += sum(weights[line.field] * (line.after - line.before) for line in parts)
        nominal = (
            sum(weights[line.field] * line.nominal for line in parts)
            if divisor == 1
            else total // divisor - before
        )
        yield parts[0]._replace(nominal=nominal, before=before, after=total // divisor)


def _day(typed: str | date | None, otherwise: date) -> str:
    try:
        return date.fromisoformat(str(otherwise if typed is None else typed).strip()).isoformat()
    except ValueError:
        raise Refusal(f"'{typed}' is not a date. Type it like 2026-05-31.") from None
