"""Saying which table decided a result."""

from typing import Any

from ledger.engine import Draft
from ledger.names import listed
from rules.tables import Table


def cited(draft: Draft, *tables: Table[Any]) -> str:
    """`stand-in table uh-gamble`, or once the Judge has replaced it, `loaded table uh-gamble`."""
    names: dict[str, list[str]] = {}
    for table in tables:
        names.setdefault("stand-in" if draft.rules.is_stand_in(table) else "loaded", []).append(table.name)
    return listed(f"{kind} table{'s' * (len(some) > 1)} {listed(some)}" for kind, some in names.items())
