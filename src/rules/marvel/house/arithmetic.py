"""The house rules whose figures take a line or two."""

from rules.faserip.ranks import Rank
from rules.faserip.universal import Demand

NATURAL_100_KARMA = 25
A_LITTLE_LEAST, A_LITTLE_MOST = 5, 30
LAST_ROUNDS = 5
"""`negative-health`: the time for skilled help, once a blow takes Endurance straight to Shift 0."""


def lowered(damage: int, ranks: int) -> int:
    """`dodge-damage`, `glancing-blow` and `multiple-blasts`: a lowered rank deals its standard number."""
    return Rank.of(damage).moved(-ranks).standard if ranks > 0 else damage


def is_far_stronger(strength: int, other: int) -> bool:
    """`glancing-blow` and `wrestling`: by four ranks or more."""
    return Rank.of(strength) - Rank.of(other) > 3


def endurance_ranks_lost(health: int, max_health: int, endurance: int) -> int:
    """`negative-health`: one for each whole Endurance number below minus the maximum."""
    return max(0, (-health - max_health) // max(1, endurance))


def easy_stunt_demand(successes: int) -> Demand:
    return Demand(max(Demand.AUTOMATIC, Demand.RED - successes))


def regenerated(turns: int, number: int) -> int:
    """`regeneration`: in all, after so many turns."""
    return turns * number // 10
