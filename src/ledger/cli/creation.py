"""Rolling up, buying and approving characters."""

from typing import Annotated

from typer import Argument, Option

from ledger.cli.calls import Faces, Who, Writing

_Origin = Annotated[str | None, Option(help="mutant, hi-tech, normal and so on.")]
_Code = Annotated[str | None, Option(help="vigilante or special-agent, under karma-codes.")]
_Npc = Annotated[bool, Option("--npc", help="A non-player character.")]


def generate(
    call: Writing,
    name: Annotated[str, Argument(metavar="NAME", help="A new name, or an unfinished character's in full.")],
    system: Annotated[str | None, Option(metavar="msh|uh|icons", help="The game; msh if left out.")] = None,
    origin: _Origin = None,
    dice: Faces = None,
    choose: Annotated[
        list[str] | None,
        Option(metavar="KEY=VALUE", help="A choice, like raise=fighting or identity=secret. Repeatable."),
    ] = None,
    code: _Code = None,
    npc: _Npc = False,
    auto: Annotated[bool, Option("--auto", help="Roll and choose whatever is not given.")] = False,
    seed: Annotated[int | None, Option(metavar="N", help="The same seed rolls the same character.")] = None,
) -> None:
    """Roll up a character, step by step.

    At a terminal it asks as it goes.
    Elsewhere it declines optional choices, and pauses for a die or a choice.
    Repeat the command to carry on.

    Example: hero generate Ember
    hero generate Ember --origin mutant --auto --seed 7
    hero generate Ember --dice 33,85,22,12,87,02,37,21 --choose identity=secret
    """
    from ledger.cli.views.generation import print_generation
    from ledger.commands.creation import Generate

    choices = tuple(choose or ())
    request = Generate(
        name=name, system=system, origin=origin, code=code, choices=choices, npc=npc, auto=auto, seed=seed
    )
    if call.host.is_interactive and not (auto or call.as_json):
        from ledger.cli.dialogue import Dialogue

        Dialogue(call, request, dice).hold()
    else:
        call.show(call.execute(request, dice=dice), lambda receipt: print_generation(receipt, request.name))


def build(
    call: Writing,
    name: Annotated[str, Argument(metavar="NAME", help="A name that nobody has yet.")],
    traits: Annotated[
        list[str] | None,
        Argument(
            metavar="TRAIT=VALUE...",
            help="An ability, resources or popularity, or a kind and a name, like power:Flight=5.",
        ),
    ] = None,
    system: Annotated[str, Option(metavar="msh|uh|icons", help="The game. msh needs point-buy on.")] = "msh",
    points: Annotated[int | None, Option(metavar="N", help="The budget, if not the usual one.")] = None,
    origin: _Origin = None,
    identity: Annotated[str | None, Option(metavar="public|secret", help="The kind of identity.")] = None,
    code: _Code = None,
    npc: _Npc = False,
    raised: Annotated[
        str | None, Option("--raise", metavar="ABILITY", help="Marvel: an altered human's free rank.")
    ] = None,
    villain: Annotated[
        bool, Option("--villain", help="Universal Heroes: Popularity runs the other way.")
    ] = False,
) -> None:
    """Buy a character with points.

    Example: hero build Watch --system uh fighting=Am resources=Ex talent:Guns=3 contact:Police=2
    """
    from ledger.commands.creation import Build

    call.write(
        Build(
            name=name,
            system=system,
            traits=tuple(traits or ()),
            points=points,
            origin=origin,
            identity=identity,
            code=code,
            npc=npc,
            raised=raised,
            villain=villain,
        )
    )


def approve(
    call: Writing,
    name: Who,
    changes: Annotated[str | None, Option(metavar="TEXT", help="Ask for these changes instead.")] = None,
) -> None:
    """Approve a new character, or ask for changes. Neither blocks play.

    Example: hero approve ember
    """
    from ledger.commands.creation import Approve

    call.write(Approve(name=name, changes=changes))
