"""The dice against expectation, before a roll and after many."""

from typing import Annotated

from typer import Argument, Option

from ledger.cli import completion
from ledger.cli.calls import Reading, Who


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

    call.show(report.luck(call.book, names, viewer=call.actor), print_luck)


Trait = Annotated[
    str, Argument(metavar="TRAIT", help="An ability, a power, a talent, resources or popularity.")
]


Shift = Annotated[int, Option(help="Column shifts, or in Icons a bonus.")]


Versus = Annotated[str | None, Option(metavar="RANK", help="The intensity, price or difficulty.")]


Talents = Annotated[
    list[str] | None, Option("--talent", "--specialty", metavar="TALENT", help="One that bears on the roll.")
]


def odds(
    call: Reading, name: Who, trait: Trait, shift: Shift = 0, vs: Versus = None, talents: Talents = None
) -> None:
    """Give the exact chances of a roll, and the likely price of each color.

    Example: hero odds kestrel agility --shift -2
    """
    from ledger.cli.views.odds import print_odds
    from ledger.reports import odds as report

    chances = report.odds(
        call.book, name, trait, shift=shift, vs=vs, talents=talents or (), viewer=call.actor
    )
    call.show(chances, print_odds)
