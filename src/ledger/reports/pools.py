"""A pool's balance, members and statement."""

from ledger.aggregates import roster
from ledger.aggregates.character import CHALLENGE, NAME, QUALITY
from ledger.aggregates.fields import Figure
from ledger.aggregates.pool import LEADER, LOCKED, MEMBER
from ledger.book import Book
from ledger.games import game_in
from ledger.reports import Report
from ledger.reports.statements import statement_lines


def pool(book: Book, name: str) -> Report:
    """`karma` is the balance, which in Icons is Determination."""
    views = book.views()
    stream = roster.find(views.values(roster.STREAM), name, roster.POOLS)
    values = views.values(stream)
    currency = game_in(values).currency
    return {
        "name": NAME.of(values),
        "currency": currency.label,
        "karma": currency.of(values),
        currency.key: currency.of(values),
        "members": [views.name_of(member) for member in MEMBER.of(values)],
        "leader": views.name_of(LEADER.of(values)) or None,
        "locked": LOCKED.of(values),
        "qualities": list(QUALITY.of(values)),
        "challenges": list(CHALLENGE.of(values)),
        "lines": statement_lines(book, stream, Figure(currency.label, ((currency, 1),))),
    }
