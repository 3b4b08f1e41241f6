"""What one session came to."""

from ledger.aggregates.character import NPC
from ledger.aggregates.events.rolls import RollMade
from ledger.book import Book
from ledger.engine.corrections.sheets import restated
from ledger.games import game_in
from ledger.reports.as_corrected import CorrectedSheets, plays
from ledger.reports.receipts import Receipt
from ledger.reports.sessions import SessionReport, session_report
from ledger.reports.story import characters_in
from ledger.reports.totals import Totals, tallied
from ledger.reports.viewer import JUDGE, Viewer, known_to
from projections.statements import lines_of


class HeroTotals(Totals):
    name: str


class SessionSummary(SessionReport):
    rolls: int
    heroes: list[HeroTotals]


class SessionEnding(Receipt):
    session: SessionSummary


def session_ending(book: Book, receipt: Receipt, *, viewer: Viewer = JUDGE) -> SessionEnding:
    """The receipt for a session's end, with its rolls, and each hero's gains and losses."""
    known = known_to(book, viewer)
    known.judge_only("a session's summary")
    session = known.calendar.latest_by(receipt["entry"] or known.position)
    assert session is not None
    events = [event for _, play in plays(known, session.first, session.last) for event in play.events]
    past, heroes = CorrectedSheets(known, session.first), list[HeroTotals]()
    for stream in characters_in(events):
        if NPC.of(now := known.values(stream)):
            continue
        opening, currency = past.values_at(stream, session.first - 1), game_in(now).currency
        own = restated((event for event in events if event.stream == stream), opening)
        lines = (line for event in own for line in lines_of(event))
        heroes.append({"name": known.name_of(stream), **tallied(lines, currency, currency.of(opening))})
    rolls = sum(isinstance(event, RollMade) and event.roll.die is not None for event in events)
    return {**receipt, "session": {**session_report(known, session), "rolls": rolls, "heroes": heroes}}
