"""Attacks, armor, and slams, stuns and kills. Open Game Content, usable only under OGL.txt."""

from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import BeforeValidator

from rules.icons.outcomes import Outcome
from rules.icons.scores import Ability
from rules.tables import Key, Row, Table, has_all, unique

DamageKind: TypeAlias = Literal["physical", "energy", "mental"]
DAMAGE_KINDS: tuple[DamageKind, ...] = get_args(DamageKind)
THREATS = ("slam", "stun", "kill")
BASHING, BLASTING, THROWING = "bashing", "blasting", "throwing"
FORCE_FIELD = "Force Field"
"""The one armor that can be switched off."""
LETHAL = ("slashing", "shooting")
MOVING_PENALTY = 1
"""For moving and attacking on one page."""

_ANY_CASE = BeforeValidator(str.casefold)
_Ability = Annotated[Ability, _ANY_CASE]
_Result = Annotated[Literal["hit", "slam", "stun", "kill", "partial-hold", "hold", "escape"], _ANY_CASE]
_Condition = Annotated[Literal["prone", "slammed", "stunned", "unconscious", "dying"], _ANY_CASE]


class AttackRow(Row):
    attack: Key
    test: _Ability
    defense: _Ability
    other_defense: _Ability | None = None
    damage: Annotated[DamageKind, _ANY_CASE] | None = None
    """Blank for an attack that does no damage."""
    armed: bool = False
    """Whether it takes a power or a weapon."""
    specialty: str | None = None
    """The one that always bears on it when it is made unarmed."""
    moderate: _Result
    major: _Result
    massive: _Result

    @property
    def defenses(self) -> list[Ability]:
        return [self.defense, *([self.other_defense] if self.other_defense else [])]

    @property
    def results(self) -> tuple[str, ...]:
        return self.moderate, self.major, self.massive

    def result(self, outcome: Outcome) -> str:
        return "miss" if outcome == "failure" else str(getattr(self, outcome))


class AttackPower(Row):
    power: str
    attack: Key


class ArmorRow(Row):
    power: str
    physical: bool
    energy: bool
    mental: bool

    def stops(self, kind: DamageKind) -> bool:
        return bool(getattr(self, kind))


class ThreatRow(Row):
    threat: Key
    failure: _Condition | None = None
    moderate: _Condition | None = None
    major: _Condition | None = None
    massive: _Condition | None = None

    def condition(self, outcome: Outcome) -> str | None:
        """What the target's test of Strength leaves them with."""
        found: str | None = getattr(self, outcome)
        return found


ATTACKS = Table(
    "icons-attacks",
    "Icons: each attack's test and defense, and what each outcome threatens",
    "Unconfirmed, though the later edition agrees. The throwing, escaping and mental rows are rulings.",
    "icons",
    AttackRow,
    (unique("attack"), has_all("attack", (BASHING, BLASTING))),
)
ATTACK_POWERS = Table(
    "icons-attack-powers",
    "Icons: the attack that a power makes when no type is given",
    "A ruling, from the powers' names: their descriptions were not available.",
    "icons",
    AttackPower,
    (unique("power"),),
)
ARMOR = Table(
    "icons-armor",
    "Icons: the powers that are armor, and what each stops",
    "A ruling, from the powers' names: their descriptions were not available.",
    "icons",
    ArmorRow,
    (unique("power"),),
)
THREAT_RESULTS = Table(
    "icons-threats",
    "Icons: what a slam, a stun or a kill does, by the target's test of Strength",
    "A failed slam is from a campaign wiki. The rest is unconfirmed.",
    "icons",
    ThreatRow,
    (unique("threat"), has_all("threat", THREATS)),
)


def damage_through(damage: int, armor: int) -> int:
    return max(0, damage - armor)


def can_threaten(damage: int, armor: int) -> bool:
    """Damage that armor only just stops can still slam, stun or kill."""
    return damage >= armor
