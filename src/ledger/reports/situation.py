"""Where play stands at this moment."""

from typing_extensions import TypedDict

from ledger.aggregates import campaign, encounter
from ledger.aggregates.character import NAME, PENDING
from ledger.book import Book
from ledger.reports.viewer import JUDGE, Viewer, known_to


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
    known.judge_only("the checks that are pending")
    pending = sorted(
        (key, NAME.of(values), check.kind)
        for values in known.states(has_pending=True)
        for key, check in PENDING.of(values).items()
    )
    return {
        "campaign": known.title,
        "entry": known.position,
        "session": campaign.SESSION.of(known.rules) or None,
        "turn": encounter.TURN.of(known.values(encounter.STREAM)) or None,
        "pending": [{"name": name, "check": kind} for _, name, kind in pending],
    }
