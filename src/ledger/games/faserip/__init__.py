"""The rules of play that Marvel Super Heroes and Universal Heroes share."""

from functools import partial

from ledger.aggregates import character
from ledger.aggregates.fields import Figure
from ledger.games.game import Game
from rules.faserip.scores import FASERIP, MENTAL, PHYSICAL, REACTION_DIVISOR, REACTION_WEIGHTS

SCORES = {
    "health": Figure.of(character.HEALTH),
    "max-health": Figure.of(character.MAX_HEALTH),
    "karma": Figure.of(character.KARMA),
    "earned": Figure.of(character.EARNED),
    "fund": Figure.of(character.FUND),
    "study-fund": Figure.of(character.STUDY_FUND),
    "resources": Figure.of(character.RESOURCES),
    "popularity": Figure.of(character.POPULARITY),
    "civilian-popularity": Figure.of(character.CIVILIAN_POPULARITY),
    "mental-health": Figure(
        "Mental Health",
        (*((character.ABILITY[ability], 1) for ability in MENTAL), (character.MENTAL_DAMAGE, -1)),
    ),
}
_REACTION = tuple(
    (field, sign * weight)
    for ability, weight in REACTION_WEIGHTS.items()
    for field, sign in character.ability_parts(ability)
)

faserip_game = partial(
    Game,
    abilities=FASERIP,
    vitality=character.HEALTH,
    full_vitality=character.MAX_HEALTH,
    vital_abilities=PHYSICAL,
    currency=character.KARMA,
    scores=SCORES,
    derived={"reaction": Figure("Reaction", _REACTION, REACTION_DIVISOR)},
    powerless_origin="normal",
    ranked=True,
    initials={ability[0]: ability for ability in FASERIP},
    timed_by_a_die=("unconscious", "stunned", "blacked-out"),
    lacking={
        "pool award": ("awards to a pool", "Its members give to it."),
        "pool aspect": ("team aspects", "A note can record a line of story."),
    },
)
