"""Making a character in any game: rolling one up, buying one, and the Judge's approval."""

from ledger.commands.creation.approve import Approve
from ledger.commands.creation.build import Build
from ledger.commands.creation.generate import Generate

__all__ = ["Approve", "Build", "Generate"]
