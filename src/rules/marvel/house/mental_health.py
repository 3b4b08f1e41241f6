"""`mental-health`: the second track, and what it does to Psyche."""

from rules.marvel.life import ranks_up

HOURS_PER_RANK = 2


def psyche_ranks_lost(track: int, normal_psyche: int) -> int:
    """One for each whole multiple of Psyche that the track is strictly below zero by."""
    return max(0, (-track - 1) // max(1, normal_psyche))


def after_rest(psyche: int, normal_psyche: int, hours_before: int, hours: int) -> tuple[int, int]:
    """The points regained in `hours` more of rest, and Psyche at their end."""
    regained, hour = 0, hours_before
    while psyche < normal_psyche and hour < hours_before + hours:
        regained, hour = regained + psyche, hour + 1
        psyche = ranks_up(psyche, hour % HOURS_PER_RANK == 0, normal_psyche)
    return regained + psyche * (hours_before + hours - hour), psyche
