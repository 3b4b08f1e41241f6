"""The rules of play that Marvel Super Heroes and Universal Heroes share."""

from functools import partial

from ledger.aggregates import character
from ledger.games.game import Game

faserip_game = partial(
    Game,
    abilities=character.FASERIP,
    vitality=character.HEALTH,
    full_vitality=character.MAX_HEALTH,
    vital_abilities=character.PHYSICAL,
    currency=character.KARMA,
    timed_by_a_die=("unconscious", "stunned", "blacked-out"),
    lacking={
        "pool award": ("awards to a pool", "Its members give to it."),
        "pool aspect": ("team aspects", "A note can record a line of story."),
    },
)
