"""The progression report."""

from typing import Any

from ledger.cli.calls import Reading, Who
from ledger.cli.output import draw, say, table

_TOTALS = ("earned", "lost", "spent", "advancement")


def progress(call: Reading, name: Who) -> None:
    """Show Karma earned, lost and spent, and traits raised, by session.

    Example: hero progress kestrel
    """
    from ledger.reports import progression

    call.show(progression.progress(call.book, name), print_progress)


def print_progress(report: dict[str, Any]) -> None:
    say((f"{report['name']}: progression", "bold"))
    numbers = ("Earned", "Lost", "Spent", "Advance", "Balance")
    grid = table("Session", *numbers, "Raised", right=numbers, wide="Raised")
    for each in (*report["sessions"], {**report, "title": "In all", "changes": []}):
        raised = ", ".join(change["text"] for change in each["changes"])
        grid.add_row(each["title"], *(f"{each[key]:,}" for key in (*_TOTALS, "balance")), raised)
    grid.rows[-1].style = "bold"
    draw(grid)
