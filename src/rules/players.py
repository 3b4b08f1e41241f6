"""What the Judge allows the players, in any game."""

from rules.options import Setting

DICE = Setting(
    "players.dice",
    "Who rolls a player's dice: the ledger, or either it or the player",
    "ledger",
    ("ledger", "either"),
)
