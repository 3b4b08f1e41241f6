"""FEATs, tests, attacks, defenses and the order of play."""

from ledger.aggregates.dice import Roll
from ledger.aggregates.event import Event


class RollMade(Event):
    family, topic = "roll.made", "roll.made.v2"

    roll: Roll


class InitiativeRolled(Event):
    family, topic = "initiative.rolled", "initiative.rolled.v2"
