"""Adding characters, changing their particulars, and looking at their sheets."""

from typing import Annotated

from typer import Argument, Option

from ledger.cli.calls import Reading, Who, Writing

_ICONS = "Icons"


def add(
    call: Writing,
    name: Annotated[str, Argument(metavar="NAME", help="A name that nobody has yet.")],
    abilities: Annotated[
        str, Argument(metavar="ABILITIES", help="Ranks in FASERIP order, or six Icons levels.")
    ],
    system: Annotated[str, Option(metavar="msh|uh|icons", help="The game.")] = "msh",
    origin: Annotated[str | None, Option(help="mutant, robot, hi-tech and so on.")] = None,
    identity: Annotated[str | None, Option(metavar="public|secret", help="The kind of identity.")] = None,
    health: Annotated[int | None, Option("--health", "--stamina", help="If not the formula's.")] = None,
    karma: Annotated[int | None, Option("--karma", "--determination", help="If not the formula's.")] = None,
    resources: Annotated[str | None, Option(metavar="RANK", help="Wealth.")] = None,
    popularity: Annotated[int | None, Option(help="Reputation, which may be negative.")] = None,
    power: Annotated[list[str] | None, Option(metavar="NAME=RANK", help="Repeat for each power.")] = None,
    talent: Annotated[list[str] | None, Option(metavar="NAME", help="Repeat for each talent.")] = None,
    contact: Annotated[list[str] | None, Option(metavar="NAME", help="Repeat for each contact.")] = None,
    code: Annotated[str | None, Option(help="vigilante or special-agent, under karma-codes.")] = None,
    npc: Annotated[bool, Option("--npc", help="A non-player character.")] = False,
    count: Annotated[int, Option(help="Make this many, numbered from 1.")] = 1,
    specialty: Annotated[list[str] | None, Option(metavar="NAME=LEVEL", rich_help_panel=_ICONS)] = None,
    quality: Annotated[list[str] | None, Option(metavar="TEXT", rich_help_panel=_ICONS)] = None,
    challenge: Annotated[list[str] | None, Option(metavar="TEXT", rich_help_panel=_ICONS)] = None,
) -> None:
    """Enter a ready-made or modeled character.

    Example: hero add Kestrel "Rm Am Ex In Gd Rm Ex" --power Flight=Rm
    """
    from ledger.commands.add import Add

    call.write(
        Add(
            name=name,
            abilities=abilities,
            system=system,
            origin=origin,
            identity=identity,
            health=health,
            karma=karma,
            resources=resources,
            popularity=popularity,
            powers=tuple(power or ()),
            talents=tuple(talent or ()),
            contacts=tuple(contact or ()),
            specialties=tuple(specialty or ()),
            qualities=tuple(quality or ()),
            challenges=tuple(challenge or ()),
            code=code,
            npc=npc,
            count=count,
        )
    )


def describe(
    call: Writing,
    name: Who,
    heading: Annotated[
        str, Argument(metavar="HEADING", help="background or any other; also origin, identity, code or role.")
    ],
    text: Annotated[str, Argument(metavar="TEXT", help='What stands under it. "" removes it.')],
) -> None:
    """Write a character's background, or any other particular.

    Example: hero describe kestrel background "A test pilot who never landed."
    """
    from ledger.commands.sheets import Describe

    call.write(Describe(name=name, heading=heading, text=text))


def rename(call: Writing, name: Who, new_name: Annotated[str, Argument(metavar="NEW-NAME")]) -> None:
    """Give a character another name.

    Example: hero rename kestrel Goshawk
    """
    from ledger.commands.sheets import Rename

    call.write(Rename(name=name, new_name=new_name))


def retire(
    call: Writing, name: Who, back: Annotated[bool, Option("--back", help="Return them to play.")] = False
) -> None:
    """Take a character out of play, keeping all their history.

    Example: hero retire kestrel
    """
    from ledger.commands.sheets import Retire

    call.write(Retire(name=name, back=back))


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

    call.show(sheets.sheet(call.book, name, at=at), print_sheet)


def roster(
    call: Reading, everyone: Annotated[bool, Option("--all", help="The retired too.")] = False
) -> None:
    """Show everyone on one screen.

    Example: hero roster
    """
    from ledger.cli.views.sheets import print_roster
    from ledger.reports import sheets

    call.show(sheets.roster(call.book, retired=everyone), print_roster)
