"""Who is looking."""

from typing import Final, TypeAlias

from ledger.book import Book
from ledger.reports.knowledge import Knowledge

Viewer: TypeAlias = str | None
"""As with a request's actor, the Judge is whoever is not named."""

JUDGE: Final = None
PLAYERS: Final = "players"
"""All of them at once, as around one screen."""


def known_to(book: Book, viewer: Viewer) -> Knowledge:
    if viewer is JUDGE:
        return Knowledge(book)
    from ledger.reports.players import PlayersKnowledge
    from projections.sight import Sight

    if viewer != PLAYERS:
        Sight(book.views(), viewer)
    return PlayersKnowledge(book)


def reader_of_copy(book: Book, viewer: Viewer, *, judge: bool) -> Viewer:
    """Whom a file or a page is made for: the players, unless the Judge asks for the Judge's copy."""
    known = known_to(book, viewer)
    if judge:
        known.judge_only("the Judge's copy")
    return JUDGE if judge else PLAYERS
