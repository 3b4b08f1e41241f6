"""The running total of a bought character."""

from ledger.aggregates.generation import POINTS_LEFT
from ledger.engine import Character
from ledger.errors import Refusal


class Bill:
    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._lines: dict[str, int] = {}

    def charge(self, heading: str, points: int) -> None:
        self._lines[heading] = self._lines.get(heading, 0) + points

    def settle(self, hero: Character) -> str:
        """Put what is left on the sheet, and give the bill in words. Overspending is refused."""
        total = sum(self._lines.values())
        items = ", ".join(f"{heading} {points:,}" for heading, points in self._lines.items())
        if total > self._budget:
            raise Refusal(
                f"That costs {total:,} points, and the budget is {self._budget:,}: {items}. "
                f"Give up {total - self._budget:,}, or raise the budget with --points."
            )
        hero.set(POINTS_LEFT, self._budget - total)
        return f"{items}; {self._budget - total:,} of {self._budget:,} points left"
