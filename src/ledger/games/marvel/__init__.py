"""Marvel Super Heroes, Advanced Set: making a character. Play is in `faserip`."""

from ledger.games.faserip import faserip_game

GAME = faserip_game(
    title="Marvel Super Heroes",
    folders=("marvel", "faserip"),
    origins=("altered-human", "mutant", "hi-tech", "robot", "alien", "normal"),
    origin_spellings={
        **dict.fromkeys(("high technology", "high tech", "hitech"), "hi-tech"),
        **dict.fromkeys(("normal folks", "normal folk"), "normal"),
    },
    equipped_origin="hi-tech",
    highest_levels={"talent": 1, "contact": 1},
)
