"""Universal Heroes: making a character. Play is in `faserip`."""

from ledger.games.faserip import faserip_game

GAME = faserip_game(
    title="Universal Heroes",
    folders=("universal_heroes", "faserip"),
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
    highest_levels={"talent": 3, "contact": 3, "quirk": 3, "flaw": 3},
)
