"""Saying which table decided a result."""

from typing import Any

from ledger.commands.draft import Draft
from rules.tables import Table


def cited(draft: Draft, table: Table[Any]) -> str:
    return f"{'stand-in' if draft.rules.is_stand_in(table) else 'loaded'} table {table.name}"
