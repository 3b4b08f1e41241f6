"""Karma and Determination pools."""

from typing import Annotated, Any

from typer import Argument, Option

from ledger.cli import completion
from ledger.cli.calls import Reading, Who, Whom, Writing
from ledger.cli.output import say

Pool = Annotated[str, Argument(metavar="POOL", help="The pool's name.")]


def form(
    call: Writing,
    pool: Pool,
    names: Whom,
    leader: Annotated[
        str | None, Option(metavar="NAME", help="The team's leader.", autocompletion=completion.names)
    ] = None,
    locked: Annotated[bool, Option("--locked", help="Those who leave take no share.")] = False,
) -> None:
    """Form a pool of two or more heroes.

    Example: hero pool form Nightwatch kestrel,tin
    """
    from ledger.commands.pools import FormPool

    call.write(FormPool(pool=pool, names=names, leader=leader, locked=locked))


def join(
    call: Writing,
    pool: Pool,
    name: Who,
    lead: Annotated[bool, Option("--lead", help="As its leader.")] = False,
) -> None:
    """Add a hero to a pool, or make a member its leader.

    Example: hero pool join Nightwatch ember
    """
    from ledger.commands.pools import JoinPool

    call.write(JoinPool(pool=pool, name=name, lead=lead))


def give(call: Writing, name: Who, amount: Annotated[int, Argument(metavar="AMOUNT")]) -> None:
    """Move some of a hero's own into their pool.

    Example: hero pool give kestrel 20
    """
    from ledger.commands.pools import GiveToPool

    call.write(GiveToPool(name=name, amount=amount))


def leave(call: Writing, name: Who) -> None:
    """Take a hero out of their pool, with an equal share.

    Example: hero pool leave kestrel
    """
    from ledger.commands.pools import LeavePool

    call.write(LeavePool(name=name))


def dissolve(call: Writing, pool: Pool) -> None:
    """Share a pool out equally, and end it.

    Example: hero pool dissolve Nightwatch
    """
    from ledger.commands.pools import DissolvePool

    call.write(DissolvePool(pool=pool))


def award(
    call: Writing,
    pool: Pool,
    deed: Annotated[str, Argument(metavar="AMOUNT|DEED", help="Points, or a deed like compel=ASPECT.")],
) -> None:
    """Give or take an Icons team's Determination.

    Example: hero pool award Nightwatch 3
    """
    from ledger.commands.games.icons.teams import AwardTeam

    call.write(AwardTeam(pool=pool, deed=deed))


def aspect(
    call: Writing,
    pool: Pool,
    aspects: Annotated[list[str], Argument(metavar="ASPECT...", help="quality:TEXT or challenge:TEXT.")],
    remove: Annotated[bool, Option("--remove", help="Take them away.")] = False,
) -> None:
    """Give an Icons team qualities or challenges.

    Example: hero pool aspect Nightwatch "quality:Nobody left behind"
    """
    from ledger.commands.games.icons.teams import SetTeamAspects

    call.write(SetTeamAspects(pool=pool, aspects=tuple(aspects), remove=remove))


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
