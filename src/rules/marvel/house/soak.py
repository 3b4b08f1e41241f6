"""`soak`: absorbing damage with Endurance, and paying for it."""

from rules.faserip.ranks import Rank
from rules.faserip.universal import Color, Demand

FREE_UP_TO, NO_ROLL_FROM = 10, 50


def soak_demand(damage: int, endurance: int) -> Demand:
    over = Rank.of(damage) - Rank.of(endurance)
    return Demand.GREEN if over <= -2 else Demand.RED if over >= 2 else Demand.YELLOW


def most_absorbed(endurance: int, attack: Color) -> int:
    return endurance // {Color.YELLOW: 2, Color.RED: 4}.get(attack, 1)


def ranks_lost(absorbed: int, color: Color) -> int:
    if absorbed >= NO_ROLL_FROM:
        return 3
    if absorbed <= FREE_UP_TO or color == Color.RED:
        return 0
    return 1 if absorbed <= 30 else 2 if color == Color.YELLOW else 3


def turns_to_return(normal_endurance: int, *, has_recovery: bool) -> int:
    half_hours = max(1, 2 * (6 - normal_endurance // 10))
    return half_hours * (5 if has_recovery else 300)
