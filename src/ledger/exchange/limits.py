"""How much an import will read. Each limit is far above a real campaign, and is checked before the work."""

from ledger.errors import Refusal

MAX_BYTES = 20_000_000
MAX_LINES = 500_000
MAX_LINE_LENGTH = 100_000
MAX_ROWS = 50_000
MAX_COLUMNS = 500
MAX_NESTING = 50
MAX_UNZIPPED_BYTES = 100_000_000
MAX_ENTRY_BYTES = 1_000_000_000
"""One line of an exported ledger, which may hold the whole of the largest import."""


def over_limit(what: str, most: int, unit: str) -> Refusal:
    return Refusal(
        "over-limit",
        "{what} is over the limit of {most:,} {unit}. Split it.",
        what=what,
        most=most,
        unit=unit,
    )
