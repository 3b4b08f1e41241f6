"""Damage, healing, life and death."""

from typing import Annotated

from typer import Argument, Option

from ledger.cli import completion
from ledger.cli.calls import Faces, Who, Writing

Element = Annotated[str | None, Option(help="fire, cold, electricity: whatever a Resistance may answer.")]
ShieldedBy = Annotated[
    str | None,
    Option(metavar="NAME", help="Whose force field covers the target.", autocompletion=completion.names),
]
Soak = Annotated[bool, Option("--soak", help="The target tries to absorb it (soak).")]
SoakPoints = Annotated[int | None, Option(help="Absorb no more than this.")]
Helper = Annotated[str | None, Option(metavar="NAME", help="Who does it.", autocompletion=completion.names)]


def hit(
    call: Writing,
    name: Who,
    amount: Annotated[int, Argument(metavar="AMOUNT", help="Damage before armor.")],
    kind: Annotated[str, Option("--type", help="physical, energy or mental.")] = "physical",
    direct: Annotated[bool, Option("--direct", help="Ignore armor.")] = False,
    element: Element = None,
    shielded_by: ShieldedBy = None,
    soak: Soak = False,
    soak_points: SoakPoints = None,
    dice: Faces = None,
) -> None:
    """Deal damage without an attack roll.

    Example: hero hit kestrel 12 --why "falling sign"
    """
    from ledger.commands.health import Hit

    request = Hit(
        name=name,
        amount=amount,
        type=kind,
        direct=direct,
        element=element,
        shielded_by=shielded_by,
        soak=soak,
        soak_points=soak_points,
    )
    call.write(request, dice=dice)


def heal(call: Writing, name: Who, amount: Annotated[int, Argument(metavar="AMOUNT")]) -> None:
    """Restore Health or Stamina, up to its maximum.

    Example: hero heal kestrel 20
    """
    from ledger.commands.health import Heal

    call.write(Heal(name=name, amount=amount))


def aid(
    call: Writing,
    name: Who,
    helper: Helper = None,
    care: Annotated[str | None, Option(help="first-aid, medicine or telepathy, from anyone at hand.")] = None,
    dice: Faces = None,
) -> None:
    """Stop someone dying.

    Example: hero aid rustjaw --helper kestrel
    """
    from ledger.commands.health import Aid

    call.write(Aid(name=name, helper=helper, care=care), dice=dice)


def hold_on(
    call: Writing,
    name: Who,
    feat: Annotated[bool, Option("--feat", help="Pay 200 for a fresh Endurance FEAT instead.")] = False,
    dice: Faces = None,
) -> None:
    """Pay 50 Karma to stay alive another turn.

    Example: hero hold-on kestrel
    """
    from ledger.commands.health import HoldOn

    call.write(HoldOn(name=name, feat=feat), dice=dice)


def reactivate(call: Writing, name: Who, helper: Helper = None, dice: Faces = None) -> None:
    """Rebuild a dead robot, which returns with no Karma.

    Example: hero reactivate tin --helper kestrel
    """
    from ledger.commands.health import Reactivate

    call.write(Reactivate(name=name, helper=helper), dice=dice)


def condition(
    call: Writing,
    name: Who,
    word: Annotated[str, Argument(metavar="CONDITION", help="stunned, held, nullified, or any word.")],
    turns: Annotated[int | None, Option(help="How long it lasts. Else, until it is ended.")] = None,
    end: Annotated[bool, Option("--end", help="End it.")] = False,
) -> None:
    """Begin or end a condition on the Judge's word.

    Example: hero condition kestrel stunned --turns 2
    """
    from ledger.commands.health import Condition

    call.write(Condition(name=name, condition=word, turns=turns, end=end))
