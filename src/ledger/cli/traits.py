"""Changing what a character has: traits, aliases, gear and battlesuits."""

from typing import Annotated

from typer import Argument, Option

from ledger.cli.calls import Faces, Who, Writing

_WEAPON = "A weapon"


def grant(
    call: Writing,
    name: Who,
    traits: Annotated[
        list[str],
        Argument(
            metavar="KIND:NAME[=VALUE]...",
            help="A power, talent, contact, quirk, flaw, specialty, quality, challenge or alias.",
        ),
    ],
    source: Annotated[str | None, Option(metavar="inborn|equipment", help="For the powers named.")] = None,
    limitation: Annotated[
        str | None, Option(metavar="TEXT", help='For the powers named. "" lifts it.')
    ] = None,
) -> None:
    """Add or change a trait or an alias, at no price.

    Example: hero grant kestrel power:Flight=In talent:Pilot "alias:Ada Voss"
    """
    from ledger.commands.traits import Grant

    call.write(Grant(name=name, traits=tuple(traits), source=source, limitation=limitation))


def remove(
    call: Writing,
    name: Who,
    traits: Annotated[
        list[str], Argument(metavar="KIND:NAME...", help="Any kind that `grant` takes, or equipment.")
    ],
) -> None:
    """Take a trait, an alias or an item off a sheet.

    Example: hero remove kestrel talent:Pilot equipment:Rifle
    """
    from ledger.commands.traits import Remove

    call.write(Remove(name=name, traits=tuple(traits)))


def equip(
    call: Writing,
    name: Who,
    item: Annotated[str, Argument(metavar="ITEM", help="Anything. `table show weapons` lists known ones.")],
    price: Annotated[str | None, Option(metavar="RANK", help="What it costs, as Resources.")] = None,
    material: Annotated[str | None, Option(metavar="RANK", help="Its material strength.")] = None,
    note: Annotated[str | None, Option(metavar="TEXT", help="Shown beside it on the sheet.")] = None,
    approved: Annotated[
        bool, Option("--approved", help="Universal Heroes: the Judge allows it at any price.")
    ] = False,
    damage: Annotated[
        str | None, Option(metavar="RANK", help="Makes it a weapon.", rich_help_panel=_WEAPON)
    ] = None,
    attack: Annotated[
        str | None,
        Option("--type", metavar="ATTACK", help="blunt, edged, shooting and so on.", rich_help_panel=_WEAPON),
    ] = None,
    reach: Annotated[
        int | None, Option("--range", metavar="AREAS", help="How far it reaches.", rich_help_panel=_WEAPON)
    ] = None,
    weapon_class: Annotated[
        str | None,
        Option("--class", metavar="light|medium|heavy", help="For ranged-tables.", rich_help_panel=_WEAPON),
    ] = None,
) -> None:
    """Give a character an item or a weapon, or change one.

    Example: hero equip kestrel "Grapnel gun" --price Gd --damage 8 --type shooting
    """
    from ledger.commands.equipment import Equip

    call.write(
        Equip(
            name=name,
            item=item,
            price=price,
            damage=damage,
            attack=attack,
            material=material,
            range=reach,
            weapon_class=weapon_class,
            note=note,
            approved=approved,
        )
    )


def suit(
    call: Writing,
    name: Who,
    action: Annotated[str, Argument(metavar="on|off|fit|scrap", help="`fit` makes a new suit.")],
    shifts: Annotated[
        str | None, Option(metavar="F,A,S,E", help="A new suit's four shifts of rank, if not rolled.")
    ] = None,
    dice: Faces = None,
) -> None:
    """Put a battlesuit on or take it off; fit or scrap one.

    Example: hero suit kestrel fit --shifts 0,1,3,2
    """
    from ledger.commands.equipment import Suit

    call.write(Suit(name=name, action=action, shifts=shifts), dice=dice)
