"""Where play stands at this moment."""

from typing_extensions import TypedDict

from ledger.aggregates import encounter
from ledger.aggregates.character import NAME, PENDING
from ledger.book import Book
from ledger.reports.knowledge import Knowledge
from ledger.reports.viewer import JUDGE, Viewer, known_to
from projections.tables import EntryRow


class Awaited(TypedDict):
    name: str
    check: str


class Situation(TypedDict):
    campaign: str
    entry: int
    session: str | None
    turn: int | None
    pending: list[Awaited]


def situation(book: Book, *, viewer: Viewer = JUDGE) -> Situation:
    """The open session, the turn of any fight, and each check that awaits its dice, oldest first."""
    known = known_to(book, viewer)
    pending = sorted(
        (key, NAME.of(values), check.title)
        for values in known.states(has_pending=True)
        for key, check in PENDING.of(values).items()
    )
    session = known.calendar.latest_by(known.position)
    return {
        "campaign": known.title,
        "entry": known.position,
        "session": session.title if session and not session.end else None,
        "turn": _turn(known) or None,
        "pending": [{"name": name, "check": kind} for _, name, kind in pending],
    }


def _turn(known: Knowledge) -> int:
    """Players know only of a fight that they saw a hero called to."""
    fight = known.values_at(encounter.STREAM, None)
    if known.is_judge:
        return encounter.TURN.of(fight)
    calls = [
        row.entry for row in known.rows(EntryRow, command="initiative") if known.status(row.entry) != "undone"
    ]
    has_a_hero = any(map(known.sees_sheet, encounter.ORDER.of(fight).split()))
    return encounter.TURN.of(fight) if calls and has_a_hero and known.sight.audience.sees(calls[-1]) else 0
