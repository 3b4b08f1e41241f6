"""How much an import will read. Each limit is far above a real campaign, and is checked before the work."""

MAX_BYTES = 20_000_000
MAX_LINES = 500_000
MAX_LINE_LENGTH = 100_000
MAX_ROWS = 50_000
MAX_COLUMNS = 500
MAX_NESTING = 50

# A workbook, over all its sheets. A few kB of zip can hold millions of any of these.
MAX_UNZIPPED_BYTES = 100_000_000
MAX_PARTS = 5_000
MAX_CELLS = 1_000_000
MAX_SPANNED_CELLS = 5_000_000
MAX_ELEMENTS = 4_000_000
MAX_SETTINGS = 150_000
MAX_TEXTS = 250_000

MAX_ENTRY_BYTES = 1_000_000_000
"""One line of an exported ledger, which may hold the whole of the largest import."""
