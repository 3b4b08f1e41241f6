"""What one session came to."""

from ledger.aggregates.character import NPC, currency_of
from ledger.book import Book
from ledger.reports import Report
from ledger.reports.progression import tallied
from ledger.reports.sessions import Calendar, session_report
from ledger.reports.standing import Corrections, Standing
from ledger.reports.statements import corrected_lines


def session_summary(book: Book, entry: int | None = None) -> Report:
    """The session that holds `entry`, or else the latest: its rolls, and each hero's gains and losses."""
    views = book.views()
    session = Calendar(views).latest_by(entry or views.position)
    assert session is not None
    span = session.first, session.last
    standing = Standing.of(views, "target BETWEEN ? AND ?", *span)
    rolls = views.query(
        "SELECT written, entry FROM rolls WHERE entry BETWEEN ? AND ? AND die IS NOT NULL", *span
    )
    touched = views.states("stream IN (SELECT stream FROM lines WHERE written >= ?)", session.first)
    corrections = Corrections(book)
    heroes = []
    for stream, values in touched.items():
        if stream.startswith("character") and values and not NPC.of(values):
            lines = [line for line in corrected_lines(corrections, stream) if line.entry <= session.last]
            totals = tallied([line for line in lines if line.entry >= session.first], currency_of(values))
            balances = [line.after for line in lines if line.field == currency_of(values).key]
            heroes.append(
                {"name": views.name_of(stream), **totals, "balance": balances[-1] if balances else 0}
            )
    return {
        **session_report(book, session),
        "rolls": sum(standing.counts(*row) for row in rolls),
        "heroes": heroes,
    }
