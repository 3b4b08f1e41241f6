"""Where play stands at this moment."""

from ledger.aggregates import campaign, encounter
from ledger.aggregates.character import KIND, NAME, PENDING
from ledger.book import Book
from ledger.reports import Report


def situation(book: Book) -> Report:
    """The open session, the turn of any fight, and each check that awaits its dice, oldest first."""
    views = book.views()
    rules = views.values(campaign.STREAM)
    # Reading only the sheets that hold such a key keeps this quick among thousands.
    waiting = views.states("stream LIKE ? AND instr(state, ?)", f"{KIND}-%", f'"{PENDING.prefix}:')
    pending = sorted(
        (key, NAME.of(values), check.kind)
        for values in waiting.values()
        for key, check in PENDING.of(values).items()
    )
    return {
        "campaign": campaign.TITLE.of(rules),
        "entry": views.position,
        "session": campaign.SESSION.of(rules) or None,
        "turn": encounter.TURN.of(views.values(encounter.STREAM)) or None,
        "pending": [{"name": name, "check": kind} for _, name, kind in pending],
    }
