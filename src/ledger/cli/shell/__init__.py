"""The Judge's prompt."""

import sys
from typing import Annotated

from typer import Exit, Option

from ledger.cli.calls import Reading
from ledger.errors import Refusal


def shell(
    call: Reading,
    by: Annotated[
        str | None, Option(metavar="WHO", help="Who makes the entries. Else HERO_USER, else your login.")
    ] = None,
) -> None:
    """Type commands without `hero`, with completion, history and short forms.

    Example: hero shell
    """
    from ledger.cli.shell.desk import Desk

    if call.host.stays_open:
        raise Refusal("You are in the shell already.")
    with Desk(call.location, by=by, as_json=call.as_json) as desk:
        desk.book()  # A missing ledger is refused now, rather than at every line.
        if desk.is_interactive:
            from ledger.cli.shell.prompt import Prompt

            Prompt(desk).converse()
        elif sys.stdin is not None:
            from ledger.cli.shell.piped import read_piped

            read_piped(desk)
            if desk.has_failed:
                raise Exit(1)
