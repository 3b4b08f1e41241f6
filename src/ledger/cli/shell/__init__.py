"""The prompt, for the Judge or a player."""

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
    from ledger.cli.shell.interpreter import Interpreter

    if call.host.stays_open:
        raise Refusal("already-in-shell", "You are in the shell already.")
    call.keep_from_players("shell", by=by)
    with Interpreter(call.location, by=by, player=call.actor, as_json=call.as_json) as interpreter:
        interpreter.book()  # A missing ledger is refused now, rather than at every line.
        if interpreter.is_interactive:
            from ledger.cli.shell.prompt import Prompt

            Prompt(interpreter).converse()
        elif sys.stdin is not None:
            interpreter.take_piped()
            if interpreter.has_failed:
                raise Exit(1)
