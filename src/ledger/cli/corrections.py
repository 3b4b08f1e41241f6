"""Putting the past right."""

import re
from typing import Annotated

from typer import Argument, Option

from ledger.cli import completion
from ledger.cli.calls import Faces, Who, Writing, entry_number

Rework = Annotated[
    bool, Option("--rework", help="Decide conflicting later entries again, on their own dice.")
]
Cascade = Annotated[bool, Option("--cascade", help="Undo the later entries that still conflict.")]


def undo(
    call: Writing,
    entry: Annotated[
        str | None, Argument(metavar="[ENTRY]", help="Else the latest action that stands.")
    ] = None,
    rework: Rework = False,
    cascade: Cascade = False,
) -> None:
    """Take back an entry, and work out what follows. Nothing is erased.

    Example: hero undo
        hero undo 12 --dry-run
    """
    from ledger.corrections.requests import Undo

    call.write(Undo(entry=None if entry is None else entry_number(entry), rework=rework, cascade=cascade))


def redo(call: Writing, rework: Rework = False, cascade: Cascade = False) -> None:
    """Reverse the latest undo.

    Example: hero redo
    """
    from ledger.corrections.requests import Redo

    call.write(Redo(rework=rework, cascade=cascade))


def amend(
    call: Writing,
    entry: Annotated[str, Argument(metavar="ENTRY", help="Its number in `hero log`.")],
    dice: Faces = None,
    amount: Annotated[str | None, Option(metavar="N|N%", help="Its right amount.")] = None,
    character: Annotated[
        str | None, Option(metavar="NAME", help="Whom it was really for.", autocompletion=completion.names)
    ] = None,
    target: Annotated[
        str | None, Option(metavar="NAME", help="An attack's real target.", autocompletion=completion.names)
    ] = None,
    reason: Annotated[
        str | None, Option(metavar="TEXT", help="Its right reason. So is --why, if alone.")
    ] = None,
    rework: Rework = False,
    cascade: Cascade = False,
) -> None:
    """Change an entry's dice, amount, character or reason, and work out what follows.

    Example: hero amend 12 --dice 38 --why "misread the tens"
    """
    from ledger.corrections.requests import Amend
    from ledger.inputs import faces_in

    if all(given is None for given in (dice, amount, character, target, reason)):
        reason = call.why
    request = Amend(
        entry=entry_number(entry),
        dice=None if dice is None else tuple(faces_in(dice)),
        amount=int(amount) if amount and re.fullmatch(r"[+-]?[0-9]{1,18}", amount) else amount,
        character=character,
        target=target,
        reason=reason,
        rework=rework,
        cascade=cascade,
    )
    call.write(request)


def adjust(
    call: Writing,
    name: Who,
    field: Annotated[str, Argument(metavar="FIELD", help="karma, health, an ability, a power and so on.")],
    value: Annotated[str, Argument(metavar="VALUE", help="The number, or rank, that it should be.")],
) -> None:
    """Set any number on a sheet, visibly and with a reason.

    Example: hero adjust kestrel karma 100 --why "from the paper sheet"
    """
    from ledger.commands.adjust import Adjust

    call.write(Adjust(name=name, field=field, value=value))
