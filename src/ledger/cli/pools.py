"""Karma and Determination pools."""

from typing import Annotated, Any

from typer import Argument

from ledger.cli.calls import Reading
from ledger.cli.output import say

Pool = Annotated[str, Argument(metavar="POOL", help="The pool's name.")]


def show(call: Reading, pool: Pool) -> None:
    """Show a pool's balance, members and statement.

    Example: hero pool show Nightwatch
    """
    from ledger.reports import pools

    call.show(pools.pool(call.book, pool), _print_pool)


def _print_pool(report: dict[str, Any]) -> None:
    from ledger.cli.views.statements import print_lines

    members = [name + " (leader)" * (name == report["leader"]) for name in report["members"]]
    say((report["name"], "bold"), " (locked)" * report["locked"], f": {', '.join(members)}")
    for kind in ("qualities", "challenges"):
        if report[kind]:
            say(f"{kind.title()}: {'; '.join(report[kind])}")
    print_lines(report)
    say((f"{report['currency']}: {report['karma']:,}", "bold"))
