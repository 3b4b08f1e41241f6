"""House rules for the FASERIP games: the switches, and the arithmetic of each."""
