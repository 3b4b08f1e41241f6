"""The exact chances of a roll, found by rehearsing it, so that every shift in force counts."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from ledger.aggregates.character import SYSTEM
from ledger.book import Book
from ledger.games.faserip.feats import spending_limits
from ledger.reports import Report, lookup
from ledger.reports.receipts import execute
from ledger.reports.rulebook import in_force
from ledger.requests.roll import Roll
from rules.faserip.universal import Bands, Color, Demand, chances, karma_to_reach

_WHY = "only the odds"
"""A reason, so that the chances can be asked of someone who could not act just now."""


def odds(
    book: Book, name: str, trait: str, *, shift: int = 0, vs: str | None = None, talents: Sequence[str] = ()
) -> Report:
    """Percent chances: of each color, with its likely price in Karma, or in Icons of each outcome."""
    request = Roll(name=name, trait=trait, shift=shift, vs=vs, talents=tuple(talents))
    if SYSTEM.of(lookup.character(book.views(), name)[1]) == "icons":
        return _of_a_test(book, request)
    roll = execute(book, request, dice=[50], why=_WHY, dry_run=True)["rolls"][0]
    bands, needed = tuple(roll["bands"]), Demand[roll["needed"].upper()]
    percent = chances(bands)
    least, most = spending_limits(in_force(book))
    may_buy = roll["purpose"] not in ("Resources", "Popularity")
    return {
        "name": roll["character"],
        "trait": roll["purpose"],
        "rank": roll["rank"],
        "shifts": roll["shifts"],
        **{color.word: percent[color] for color in Color},
        "needed": needed.word,
        "success": sum(percent[color] for color in Color if color >= needed),
        "karma": {color.word: _price(bands, color, least, most) for color in Color if color and may_buy},
    }


def _price(bands: Bands, color: Color, least: int, most: int) -> Report:
    """For someone with Karma enough. Where a cap puts the color out of reach, the least is paid."""
    wanted = [karma_to_reach(bands, color, die, least) for die in range(1, 101)]
    paid = [price if price <= most else least for price in wanted]
    return {"from": bands[color - 1], "average": sum(paid) / 100, "most": max(paid)}


def _of_a_test(book: Book, request: Roll) -> Report:
    ways = Counter(first - second for first, second in product(range(1, 7), repeat=2))
    outcomes: Counter[str] = Counter()
    successes = 0
    for difference in sorted(ways):
        faces = [max(1, 1 + difference), max(1, 1 - difference)]
        roll = execute(book, request, dice=faces, why=_WHY, dry_run=True)["rolls"][0]
        outcomes[roll["result"]] += ways[difference]
        successes += ways[difference] * roll["success"]
    return {
        "name": roll["character"],
        "trait": roll["purpose"],
        "shifts": roll["shifts"],
        "outcomes": {result: round(100 * count / 36, 1) for result, count in outcomes.items()},
        "success": round(100 * successes / 36, 1),
    }
