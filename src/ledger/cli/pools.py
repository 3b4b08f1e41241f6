"""Karma and Determination pools."""

from typing import Annotated

from typer import Argument

from ledger.cli.calls import Reading

Pool = Annotated[str, Argument(metavar="POOL", help="The pool's name.")]


def show(call: Reading, pool: Pool) -> None:
    """Show a pool's balance, members and statement.

    Example: hero pool show Nightwatch
    """
    from ledger.cli.views.statements import print_pool
    from ledger.reports import pools

    call.show(pools.pool(call.book, pool, viewer=call.actor), print_pool)
