"""The dice against expectation."""

from typing import Annotated

from typer import Argument

from ledger.cli import completion
from ledger.cli.calls import Reading


def luck(
    call: Reading,
    names: Annotated[
        str | None,
        Argument(metavar="[NAMES]", help="Else every player character.", autocompletion=completion.names),
    ] = None,
) -> None:
    """Compare natural rolls and colors with what fair dice would give.

    Example: hero luck kestrel
    """
    from ledger.cli.views.luck import print_luck
    from ledger.reports import luck as report

    call.show(report.luck(call.book, names), print_luck)
