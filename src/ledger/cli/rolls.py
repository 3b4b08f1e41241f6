"""FEATs, tests, stunts and pending checks."""

from dataclasses import dataclass
from typing import Annotated, Any

from typer import Argument, Option

from ledger.cli import completion
from ledger.cli.calls import Faces, Flags, Reading, Who, Writing

_SOCIAL, _ICONS = "Resources and Popularity", "Icons"

Trait = Annotated[
    str, Argument(metavar="TRAIT", help="An ability, a power, a talent, resources or popularity.")
]
Shift = Annotated[int, Option(help="Column shifts, or in Icons a bonus.")]
Versus = Annotated[str | None, Option(metavar="RANK", help="The intensity, price or difficulty.")]
Talents = Annotated[
    list[str] | None, Option("--talent", "--specialty", metavar="NAME", help="One that bears on the roll.")
]


@dataclass
class Rolling(Flags):
    """What any roll may be given."""

    dice: Faces = None
    shift: Shift = 0
    karma: Annotated[str | None, Option(metavar="COLOR", help="Spend Karma to reach this color.")] = None
    little: Annotated[bool, Option("--little", help="Commit only 5 to 30 (a-little-karma).")] = False
    from_pool: Annotated[bool, Option("--from-pool", help="Let the pool pay first.")] = False
    talents: Talents = None
    determined: Annotated[
        str | None, Option(metavar="OUTCOME", help="Spend Determination to reach it.", rich_help_panel=_ICONS)
    ] = None
    tag: Annotated[
        str | None, Option(metavar="QUALITY", help="The quality that justifies it.", rich_help_panel=_ICONS)
    ] = None

    @property
    def fields(self) -> dict[str, Any]:
        """These flags, as a request takes them."""
        given = {name: value for name, value in vars(self).items() if name != "dice"}
        return {**given, "talents": tuple(self.talents or ())}


def roll(
    call: Writing,
    name: Who,
    trait: Trait,
    rolling: Rolling,
    vs: Versus = None,
    anyway: Annotated[bool, Option("--anyway", help="Roll even if it is automatic or impossible.")] = False,
    helper: Annotated[
        str | None, Option(metavar="NAME", help="Someone who lends a hand.", autocompletion=completion.names)
    ] = None,
    loan: Annotated[
        str | None, Option(metavar="ITEM", help="Borrow to buy this.", rich_help_panel=_SOCIAL)
    ] = None,
    black_market: Annotated[
        bool, Option("--black-market", help="The price is a rank higher.", rich_help_panel=_SOCIAL)
    ] = False,
    disposition: Annotated[
        str | None, Option(help="friendly, neutral, unfriendly or hostile.", rich_help_panel=_SOCIAL)
    ] = None,
    favor: Annotated[
        list[str] | None,
        Option(
            help="benefits, endangers, good-item, remarkable-item, no-return, unique.",
            rich_help_panel=_SOCIAL,
        ),
    ] = None,
    civilian: Annotated[
        bool, Option("--civilian", help="Ask out of costume.", rich_help_panel=_SOCIAL)
    ] = False,
    focused: Annotated[bool, Option("--focused", help="A focused effort.", rich_help_panel=_ICONS)] = False,
) -> None:
    """Make a FEAT, or an Icons test.

    Example: hero roll kestrel agility --vs Rm --karma yellow --dice 41
    """
    from ledger.commands.rolls import Roll

    request = Roll(
        name=name,
        trait=trait,
        vs=vs,
        anyway=anyway,
        helper=helper,
        loan=loan,
        black_market=black_market,
        disposition=disposition,
        favors=tuple(favor or ()),
        civilian=civilian,
        focused=focused,
        **rolling.fields,
    )
    call.write(request, dice=rolling.dice)


def stunt(
    call: Writing,
    name: Who,
    power: Annotated[str, Argument(metavar="POWER", help="The power to stretch.")],
    title: Annotated[str, Argument(metavar="TITLE", help="The stunt's name, the same each time.")],
    rolling: Rolling,
    vs: Versus = None,
) -> None:
    """Try a power stunt.

    Example: hero stunt kestrel flight Tailwind
    """
    from ledger.commands.rolls import Stunt

    call.write(Stunt(name=name, power=power, title=title, vs=vs, **rolling.fields), dice=rolling.dice)


def check(
    call: Writing,
    name: Who,
    rolling: Rolling,
    waive: Annotated[bool, Option("--waive", help="Let it go unrolled.")] = False,
) -> None:
    """Settle a character's oldest pending check.

    Example: hero check kestrel --dice 92
    """
    from ledger.commands.rolls import Check

    call.write(Check(name=name, waive=waive, **rolling.fields), dice=rolling.dice)


def odds(
    call: Reading, name: Who, trait: Trait, shift: Shift = 0, vs: Versus = None, talents: Talents = None
) -> None:
    """Give the exact chances of a roll, and the likely price of each color.

    Example: hero odds kestrel agility --shift -2
    """
    from ledger.cli.views.odds import print_odds
    from ledger.reports import odds as report

    call.show(report.odds(call.book, name, trait, shift=shift, vs=vs, talents=talents or ()), print_odds)
