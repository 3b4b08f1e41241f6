"""Play in the two FASERIP games, with their house rules."""
