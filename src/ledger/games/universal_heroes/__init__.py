"""Universal Heroes: making a character. Play is in `faserip`."""

from ledger.aggregates.character import NEGATIVE_DAMAGE
from ledger.aggregates.fields import Figure
from ledger.games.faserip import SCORES, faserip_game

GAME = faserip_game(
    title="Universal Heroes",
    folders=("universal_heroes", "faserip"),
    scores=SCORES | {"negative-health-used": Figure.of(NEGATIVE_DAMAGE)},
    origins=(
        "normal",
        "textbook",
        "technological",
        "sorcerous",
        "psionic",
        "immortal",
        "combination",
        "alien",
    ),
    has_mental_track=True,
    has_negative_health=True,
    wakes_unrolled=True,
    heals_by_the_point=True,
    highest_levels={"talent": 3, "contact": 3, "quirk": 3, "flaw": 3},
)
