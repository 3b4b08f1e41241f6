"""Who plays whom."""

from typing_extensions import TypedDict

from ledger.aggregates import campaign, roster
from ledger.aggregates.sight import PLAYED_BY, SEAT
from ledger.book import Book
from ledger.names import match
from ledger.reports.knowledge import Knowledge
from ledger.reports.viewer import JUDGE, Viewer, known_to


class Seat(TypedDict):
    name: str
    heroes: list[str]


class Players(TypedDict):
    players: list[Seat]


def players(book: Book, *, viewer: Viewer = JUDGE) -> Players:
    known = known_to(book, viewer)
    played = PLAYED_BY.of(known.rules)
    heroes = [stream for stream in sorted(played, key=roster.order_added) if known.sees_sheet(stream)]
    return {
        "players": [
            {"name": player, "heroes": [known.name_of(hero) for hero in heroes if played[hero] == player]}
            for player in seated(known)
        ]
    }


def seated(known: Knowledge) -> list[str]:
    return list(SEAT.of(known.rules).values())


def player_named(book: Book, typed: str) -> str:
    return match(
        typed, SEAT.of(book.store.load(campaign.STREAM).values).values(), "player", code="unknown-player"
    )
