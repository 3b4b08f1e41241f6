"""Borrowing on Resources."""

from typing import Literal

from ledger.aggregates.events.sheets import SheetEdited


class LoanChanged(SheetEdited):
    topic = "character.loan-changed.v2"

    item: str
    outcome: Literal["taken", "paid", "paid-off", "forfeited"]
    months: int = 0
    payment: str | None = None
    """The rank that each month's FEAT is made against."""
