from typing import Annotated

from ledger.inputs import Name
from ledger.requests import Argument, Request


class LoadTable(Request):
    """Replace a table with `csv`, laid out as it is shown. With none, the shipped one returns."""

    command = "table load"

    table: Annotated[Name, Argument("A table's name.", "TABLE")]
    csv: str | None = None
