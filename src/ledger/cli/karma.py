"""Earning, spending and advancing."""

from typing import Annotated, Any

from typer import Argument, Option

from ledger.cli.calls import Reading, Who, Whom, Writing
from ledger.cli.output import draw, say, table

_ICONS = "Icons"

Amount = Annotated[int, Argument(metavar="AMOUNT")]


def award(
    call: Writing,
    names: Whom,
    deeds: Annotated[
        list[str], Argument(metavar="DEED...", help="Amounts, percentages or deeds: see `hero deeds`.")
    ],
    split: Annotated[bool, Option("--split", help="Share what is won. Losses are never shared.")] = False,
) -> None:
    """Give or take Karma, or Determination.

    Example: hero award kestrel,tin stop-robbery rescue=2 foe=rustjaw --split
        hero award kestrel -10 --why "missed a date"
    """
    from ledger.commands.karma import Award

    call.write(Award(names=names, deeds=tuple(deeds), split=split))


def deeds(call: Reading) -> None:
    """List the deeds that `award` and `popularity` know, and what each is worth.

    Example: hero deeds
    """
    from ledger.reports import rulebook

    call.show(rulebook.deeds(call.book), _print_deeds)


def _print_deeds(report: dict[str, Any]) -> None:
    for heading, key in (("Karma", "deeds"), ("Popularity", "popularity")):
        grid = table("Deed", heading)
        for deed in report[key]:
            grid.add_row(deed["name"], deed["worth"])
        draw(grid)
        say()
    say("In Icons, `award` takes points, compel=ASPECT, impose=TEXT or advantage=TEXT.")


def spend(
    call: Writing,
    name: Who,
    amount: Amount,
    from_pool: Annotated[bool, Option("--from-pool", help="Let the pool pay first.")] = False,
    on: Annotated[
        str | None,
        Option(help="The use of Determination, such as retcon or recover.", rich_help_panel=_ICONS),
    ] = None,
    tag: Annotated[
        str | None, Option(metavar="QUALITY", help="The quality that justifies it.", rich_help_panel=_ICONS)
    ] = None,
) -> None:
    """Spend Karma or Determination with no roll logged.

    Example: hero spend kestrel 30 --why "caught the bus"
    """
    from ledger.commands.karma import Spend

    call.write(Spend(name=name, amount=amount, on=on, tag=tag, from_pool=from_pool))


def popularity(
    call: Writing,
    name: Who,
    change: Annotated[str, Argument(metavar="AMOUNT|DEED", help="See `hero deeds`.")],
    civilian: Annotated[bool, Option("--civilian", help="The secret identity's own.")] = False,
) -> None:
    """Change a character's Popularity.

    Example: hero popularity kestrel rescue
    """
    from ledger.commands.karma import Popularity

    call.write(Popularity(name=name, change=change, civilian=civilian))


def bank(
    call: Writing,
    name: Who,
    amount: Amount,
    purpose: Annotated[
        str, Option("--for", help="ability, resources, popularity, power, new-power, talent or contact.")
    ],
) -> None:
    """Move Karma into the advancement fund, safe from losses.

    Example: hero bank kestrel 100 --for ability
    """
    from ledger.commands.karma import Bank

    call.write(Bank(name=name, amount=amount, purpose=purpose))


def advance(
    call: Writing,
    name: Who,
    trait: Annotated[
        str,
        Argument(metavar="TRAIT", help="One to raise, or a new power:NAME=N, talent:NAME or contact:NAME=N."),
    ],
    to: Annotated[int | None, Option(metavar="NUMBER", help="Buy every point up to this.")] = None,
    teacher: Annotated[str, Option(metavar="npc|player", help="Who teaches a new talent.")] = "npc",
    milestone: Annotated[
        str | None, Option(help="The milestone that allows it.", rich_help_panel=_ICONS)
    ] = None,
    instead_of: Annotated[
        str | None, Option(metavar="TRAIT", help="What is given up for it.", rich_help_panel=_ICONS)
    ] = None,
    limit: Annotated[
        str | None, Option(metavar="TEXT", help="A limit that pays for an extra.", rich_help_panel=_ICONS)
    ] = None,
    swap: Annotated[
        str | None, Option(metavar="TRAIT", help="What it trades with.", rich_help_panel=_ICONS)
    ] = None,
) -> None:
    """Buy an advancement. With --dry-run, quote its price.

    Example: hero advance kestrel fighting --to 32
    """
    from ledger.commands.karma import Advance

    call.write(
        Advance(
            name=name,
            trait=trait,
            to=to,
            teacher=teacher,
            milestone=milestone,
            instead_of=instead_of,
            swap=swap,
            limit=limit,
        )
    )
