"""The games' rules as pure functions and tables: no clock, no chance, nothing from the ledger."""


class RuleError(ValueError):
    """What was asked breaks a rule of the game. The message is written for the Judge."""
