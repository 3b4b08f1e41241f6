"""Completions for the user's own shell."""

import typer

from ledger.cli.host import Host
from ledger.errors import Refusal


def names(context: typer.Context, incomplete: str) -> list[str]:
    """Characters whose names start as typed, after any that a comma has already ended."""
    from ledger.names import starting
    from ledger.reports.lookup import character_names

    try:
        with Host() as host:
            known = character_names(host.book(context.params.get("ledger")).views())
    except Refusal:
        return []
    done, comma, start = incomplete.rpartition(",")
    # Typer keeps only what starts with the very letters typed, whatever case the name has.
    return [
        done + comma + start + name[len(start) :] for name in (starting(start, known) if start else known)
    ]
