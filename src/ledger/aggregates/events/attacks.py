"""Attacks, defenses and holds. The damage that follows is in `health`."""

from typing import Literal, TypeAlias

from ledger.aggregates.event import Stream
from ledger.aggregates.events.health import ConditionChanged
from ledger.aggregates.events.rolls import RollMade
from ledger.aggregates.events.sheets import SheetEdited

Answer: TypeAlias = Literal[
    "mega-dodge", "evaded", "failed-evasion", "glancing-blow", "caught", "caught-damaged", "failed-catch"
]
"""What a defense did to an attack, besides shifting it."""
Grab: TypeAlias = Literal["kept", "taken", "at-risk", "intact", "broken"]


class AttackRolled(RollMade):
    """One roll on the attacker's column. It is `of` the kind of attack, and has the best of its results."""

    topic = "roll.attack.v2"
    workings = ("roll", "harder", "answers", "die_color", "overruled")

    targets: tuple[Stream, ...]
    weapon: str = ""
    harder: tuple[tuple[Stream, int, str], ...] = ()
    """Each target who was read on a lower column, with the shift and the result."""
    answers: tuple[Answer, ...] = ()
    die_color: str | None = None
    """Where a defense, a fumble or holding back made it another."""
    overruled: bool = False


class AttackTested(RollMade):
    """The one test that settles an attack. Either side may be the one to roll it."""

    topic = "roll.attack-test.v2"
    workings = ("roll", "overruled")

    attacker: Stream
    target: Stream
    attack: str
    weapon: str = ""
    outcome: str
    """From the attacker's side."""
    overruled: bool = False


class DefenseRolled(RollMade):
    topic = "roll.defense.v2"

    armor: int = 0
    up_close: str = ""
    """A mega-dodge's result against blows."""


class DefenseUsed(ConditionChanged):
    topic = "condition.defense-used.v2"

    how: Literal["evading", "opening", "catching"]
    attacker: Stream


class Fumbled(ConditionChanged):
    topic = "condition.fumbled.v2"
    workings = ("from_stand_in",)

    fumble: str
    from_stand_in: bool = False


class GripTaken(ConditionChanged):
    topic = "condition.grip-taken.v2"

    target: Stream


class Held(ConditionChanged):
    topic = "condition.held.v2"
    workings = ("pinned",)

    condition: str
    pinned: bool = False
    holder: Stream | None = None
    """Where no `GripTaken` says so."""


class BrokeFree(ConditionChanged):
    topic = "condition.broke-free.v2"

    reversal: bool = False


class GrabSettled(ConditionChanged):
    """It belongs to whoever has the thing afterwards."""

    topic = "condition.grab-settled.v2"

    target: Stream
    outcome: Grab


class WeaponBroke(SheetEdited):
    topic = "sheet.weapon-broke.v2"

    weapon: str = ""
