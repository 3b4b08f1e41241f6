"""Damage, healing, conditions, life and death."""

from ledger.aggregates.event import Event


class DamageTaken(Event):
    family, topic = "damage.taken", "damage.taken.v2"

    amount: int
    """What got through."""
    absorbed: int = 0
    kind: str


class DamageHealed(Event):
    family, topic = "damage.healed", "damage.healed.v2"

    amount: int


class ConditionChanged(Event):
    family, topic = "condition.changed", "condition.changed.v2"


class TimeFelt(Event):
    """What passing time did to one character. By itself, it means that only timers ran."""

    family, topic = "time.felt", "time.felt.v2"
