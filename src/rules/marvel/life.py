"""Ranks lost and regained, and natural healing."""

from rules.faserip.ranks import Rank

RECOVERY_TURNS = 10
POOL_TURNS = 10
"""How long absorbed Health lasts."""
FIRST_AID_TURNS, MEDICINE_TURNS = 5, 20
"""How long after Shift 0 each can still save someone."""


def ranks_down(number: int, ranks: int) -> int:
    """A reduced rank counts as its highest number."""
    return min(number, Rank.of(number).moved(-ranks).highest)


def ranks_up(number: int, ranks: int, normal: int) -> int:
    return min(normal, Rank.of(number).moved(ranks).highest) if ranks else number


def healed_by(hours: int, endurance: int, hours_to_heal_it: int) -> int:
    """In all, after so many whole hours since the last damage."""
    return hours * endurance // hours_to_heal_it
