"""Looking at sheets."""

from typing import Annotated

from typer import Option

from ledger.cli.calls import Reading, Who


def sheet(
    call: Reading,
    name: Who,
    at: Annotated[int | None, Option(metavar="ENTRY", help="As it stood just after that entry.")] = None,
) -> None:
    """Show a character sheet, now or as it was.

    Example: hero sheet kestrel
    """
    from ledger.cli.views.sheets import print_sheet
    from ledger.reports import sheets

    call.show(sheets.sheet(call.book, name, at=at, viewer=call.actor), print_sheet)


def roster(
    call: Reading, everyone: Annotated[bool, Option("--all", help="The retired too.")] = False
) -> None:
    """Show everyone on one screen.

    Example: hero roster
    """
    from ledger.cli.views.sheets import print_roster
    from ledger.reports import sheets

    call.show(sheets.roster(call.book, retired=everyone, viewer=call.actor), print_roster)
