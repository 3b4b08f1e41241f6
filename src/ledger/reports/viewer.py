"""Who is looking."""

from typing import Final, TypeAlias

from ledger.book import Book
from ledger.reports.knowledge import Knowledge

Viewer: TypeAlias = str | None
"""As with a request's actor, a player's name, or None for the Judge. It may also be `PLAYERS`."""

JUDGE: Final = None
PLAYERS: Final = "players"
"""All of them at once, as around one screen: only what every one of them may know."""


def known_to(book: Book, viewer: Viewer) -> Knowledge:
    if viewer is JUDGE:
        return Knowledge(book)
    from ledger.reports.players import PlayersKnowledge

    return PlayersKnowledge(book, None if viewer == PLAYERS else str(viewer))


def reader_of_copy(book: Book, viewer: Viewer, *, judge: bool) -> Viewer:
    """Whom a file or a page is made for. The Judge's is for the players, unless it is the Judge's copy."""
    if judge:
        known_to(book, viewer).judge_only("the Judge's copy")
    return PLAYERS if viewer is JUDGE and not judge else viewer
