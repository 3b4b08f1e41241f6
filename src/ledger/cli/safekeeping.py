"""Proving, rebuilding and copying a ledger."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ledger.cli.calls import Reading
from ledger.cli.hints import explained, with_hint
from ledger.cli.output import print_json, say
from ledger.names import counted


def verify(
    call: Reading,
    against: Annotated[str | None, Option(metavar="SEAL", help="One that a `session end` printed.")] = None,
) -> None:
    """Prove that nothing was changed, and that every sheet adds up.

    Example: hero verify --against 3f9a1c07e2b4d865
    """
    verdict = call.book.verify(against)
    if call.as_json:
        print_json(verdict)
    if not verdict["ok"]:
        say((with_hint(f"Not sound. {verdict['fault']}", verdict["code"] or "", {}), "red"), stderr=True)
        raise typer.Exit(1)
    if not call.as_json:
        entries = counted(verdict["entries"], "entry", "entries")
        say(("Sound. ", "bold green"), f"{entries} checked, and every sheet adds up.")
        if verdict["sealed_at"]:
            say(f"Everything up to #{verdict['sealed_at']} is just as it was when that seal was printed.")
        say(f"Seal: {verdict['head']}")


def rebuild(call: Reading) -> None:
    """Make every sheet and report again from the events alone.

    Example: hero rebuild
    """
    report = {"entries": call.book.rebuild()}
    call.show(report, lambda _: say(f"Rebuilt from {counted(report['entries'], 'entry', 'entries')}."))


def backup(call: Reading, file: Annotated[Path, Argument(metavar="FILE", help="A new file.")]) -> None:
    """Copy the ledger safely, even while others write.

    Example: hero backup harbor-2026-05.db
    """
    from ledger.audit import UnsoundCopy

    try:
        entries, seal = call.book.backup(file)
    except UnsoundCopy as unsound:
        if not call.as_json:
            raise
        print_json({"file": str(file), **unsound.verdict})
        say((explained(unsound), "red"), stderr=True)
        raise typer.Exit(1) from None
    report = {"file": str(file), "entries": entries, "head": seal, "ok": True}
    call.show(report, lambda _: say(f"Copied {counted(entries, 'entry', 'entries')} to {file}."))
