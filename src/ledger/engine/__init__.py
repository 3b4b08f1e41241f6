"""Deciding an entry, and working out a correction. Nothing here knows a game or a command."""

from ledger.engine.dice import Dice, OutOfDice
from ledger.engine.draft import Draft, Question
from ledger.engine.known import Known
from ledger.engine.subject import Character, Subject

__all__ = ["Character", "Dice", "Draft", "Known", "OutOfDice", "Question", "Subject"]
