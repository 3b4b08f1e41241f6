"""The chance of each outcome of a test."""

from collections import Counter
from itertools import product

from ledger.engine.rulebook import Rulebook
from ledger.games.reported import Chances, Rehearse


def chances(rehearse: Rehearse, rules: Rulebook) -> Chances:
    ways = Counter(first - second for first, second in product(range(1, 7), repeat=2))
    outcomes: Counter[str] = Counter()
    successes = 0
    for difference in sorted(ways):
        roll = rehearse([max(1, 1 + difference), max(1, 1 - difference)])
        outcomes[roll.result] += ways[difference]
        successes += ways[difference] * roll.success
    return {
        "outcomes": {result: round(100 * count / 36, 1) for result, count in outcomes.items()},
        "success": round(100 * successes / 36, 1),
    }
