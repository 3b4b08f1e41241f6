"""The scores that follow from a character's seven abilities."""

from collections.abc import Callable, Sequence
from operator import mul

from rules.faserip.ranks import Rank

FASERIP = ("fighting", "agility", "strength", "endurance", "reason", "intuition", "psyche")
PHYSICAL, MENTAL = FASERIP[:4], FASERIP[4:]
REACTION_WEIGHTS, REACTION_DIVISOR = {"intuition": 3, "agility": 2, "psyche": 1}, 10


def health(abilities: Sequence[int]) -> int:
    """Fighting + Agility + Strength + Endurance."""
    return sum(abilities[:4])


def karma(abilities: Sequence[int]) -> int:
    """Reason + Intuition + Psyche."""
    return sum(abilities[4:])


def mental_track(number_of: Callable[[str], int]) -> int:
    """The most Mental Health that someone with these abilities has."""
    return sum(map(number_of, MENTAL))


def reaction(intuition: int, agility: int, psyche: int) -> int:
    return sum(map(mul, REACTION_WEIGHTS.values(), (intuition, agility, psyche))) // REACTION_DIVISOR


def negative_health(endurance: int) -> int:
    """Universal Heroes: the Endurance number, plus the standard number of every lower rank."""
    return endurance + sum(rank.standard for rank in Rank if rank < Rank.of(endurance))
