"""Attacks, defenses and the order of play."""

from typing import Annotated

from typer import Argument, Option

from ledger.cli import completion
from ledger.cli.calls import Faces, Who, Writing
from ledger.cli.health import Element, ShieldedBy, Soak, SoakPoints
from ledger.cli.rolls import Rolling, Versus

_FINER = "Finer points"


def initiative(
    call: Writing,
    names: Annotated[
        str | None,
        Argument(metavar="[NAMES]", help="Else those who are fighting.", autocompletion=completion.names),
    ] = None,
    dice: Faces = None,
) -> None:
    """Roll for who acts first.

    Example: hero initiative kestrel,rustjaw
    """
    from ledger.commands.combat import Initiative

    call.write(Initiative(names=names), dice=dice)


def attack(
    call: Writing,
    name: Who,
    target: Annotated[
        str,
        Argument(metavar="TARGET", help="One character, or a comma list.", autocompletion=completion.names),
    ],
    rolling: Rolling,
    kind: Annotated[
        str | None,
        Option(
            "--type",
            help="blunt, edged, shooting, throwing-edged, throwing-blunt, energy, force, grappling, "
            "grabbing, escaping, charging or mental. In Icons: bashing, rushing, slashing, blasting, "
            "shooting, throwing, wrestling or mental.",
        ),
    ] = None,
    using: Annotated[str | None, Option("--with", metavar="POWER|WEAPON", help="What strikes.")] = None,
    damage: Annotated[int | None, Option(help="The damage, if not the usual.")] = None,
    attacks: Annotated[int, Option(help="Try for 2 or 3 attacks this turn.")] = 1,
    soak: Soak = False,
    soak_points: SoakPoints = None,
    distance: Annotated[
        int | None,
        Option("--range", metavar="AREAS", help="How far, or how long a charge.", rich_help_panel=_FINER),
    ] = None,
    situation: Annotated[
        list[str] | None,
        Option(
            help="blindside, aimed, ambush, point-blank, point-blank-fighting, moving, moving-fast, "
            "moving-very-fast or studied.",
            rich_help_panel=_FINER,
        ),
    ] = None,
    pull: Annotated[int | None, Option(help="Deal at most this much.", rich_help_panel=_FINER)] = None,
    pull_to: Annotated[
        str | None, Option(metavar="COLOR", help="Take at most this color.", rich_help_panel=_FINER)
    ] = None,
    result: Annotated[
        str | None, Option(help="Overrule the table. Needs --why.", rich_help_panel=_FINER)
    ] = None,
    material: Annotated[
        str | None,
        Option(metavar="RANK", help="Of the object swung, thrown or grabbed.", rich_help_panel=_FINER),
    ] = None,
    weapon_class: Annotated[
        str | None, Option(help="light, medium or heavy (ranged-tables).", rich_help_panel=_FINER)
    ] = None,
    evasions: Annotated[
        int, Option(help="Of the attacks, how many evade (multi-evade).", rich_help_panel=_FINER)
    ] = 0,
    element: Element = None,
    shielded_by: ShieldedBy = None,
    vs: Versus = None,
) -> None:
    """Roll an attack, with its damage, armor and checks.

    Example: hero attack kestrel rustjaw --type edged --with knife --dice 71,40
    """
    from ledger.commands.combat import Attack

    request = Attack(
        name=name,
        target=target,
        type=kind,
        using=using,
        damage=damage,
        vs=vs,
        attacks=attacks,
        evasions=evasions,
        range=distance,
        situations=tuple(situation or ()),
        material=material,
        weapon_class=weapon_class,
        element=element,
        shielded_by=shielded_by,
        pull=pull,
        pull_to=pull_to,
        result=result,
        soak=soak,
        soak_points=soak_points,
        **rolling.fields,
    )
    call.write(request, dice=rolling.dice)


def defend(
    call: Writing,
    name: Who,
    kind: Annotated[str, Argument(metavar="DEFENSE", help="dodge, evade, block, catch or mega-dodge.")],
    rolling: Rolling,
    vs: Versus = None,
    against: Annotated[
        str | None, Option(metavar="NAME", help="The one foe evaded.", autocompletion=completion.names)
    ] = None,
    catching: Annotated[str | None, Option(help="falling, thrown, arrow or bullet.")] = None,
    aimed: Annotated[bool, Option("--aimed", help="What is caught was aimed at the catcher.")] = False,
    move: Annotated[bool, Option("--move", help="Try to move an area in a mega-dodge.")] = False,
) -> None:
    """Roll a defense that lasts this turn.

    Example: hero defend kestrel dodge
    """
    from ledger.commands.combat import Defend

    request = Defend(
        name=name,
        kind=kind,
        vs=vs,
        against=against,
        catching=catching,
        aimed=aimed,
        move=move,
        **rolling.fields,
    )
    call.write(request, dice=rolling.dice)
