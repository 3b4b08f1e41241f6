"""What one session came to."""

from ledger.aggregates.character import NPC
from ledger.aggregates.events.rolls import RollMade
from ledger.book import Book
from ledger.engine.corrections.sheets import restated
from ledger.games import game_in
from ledger.reports import Report
from ledger.reports.sessions import Calendar, session_report
from ledger.reports.standing import Standing
from ledger.reports.story import Past, characters_in, told
from ledger.reports.totals import tallied
from projections.statements import Line, lines_of


def session_summary(book: Book, entry: int | None = None) -> Report:
    """The session that holds `entry`, or else the latest: its rolls, and each hero's gains and losses."""
    views = book.views()
    session = Calendar(views).latest_by(entry or views.position)
    assert session is not None
    span = session.first, session.last
    standing = Standing.of(views, "target BETWEEN ? AND ?", *span)
    events = [event for _, play in told(book, *span, standing) for event in play.events]
    past, heroes = Past(book, session.first), []
    for stream in characters_in(events):
        if NPC.of(now := views.values(stream)):
            continue
        opening, currency = past.values(stream, session.first - 1), game_in(now).currency
        own = restated((event for event in events if event.stream == stream), opening)
        lines = [Line._make(row) for event in own for row in lines_of(event)]
        heroes.append({"name": views.name_of(stream), **tallied(lines, currency, currency.of(opening))})
    rolls = sum(isinstance(event, RollMade) and event.roll.die is not None for event in events)
    return {**session_report(book, session), "rolls": rolls, "heroes": heroes}
