from ledger.inputs import Name
from ledger.requests import Request


class LoadTable(Request):
    """Replace a table with `csv`, laid out as it is shown. With none, the shipped one returns."""

    command = "table load"

    table: Name
    csv: str | None = None
