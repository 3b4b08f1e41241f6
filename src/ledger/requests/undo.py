from typing import Annotated

from ledger.requests import Argument, Request, Task
from ledger.requests._fields import Cascade, EntryNumber, Rework


class Correction(Request):
    """What undo, redo and amend share."""

    task, corrects = Task.CORRECTIONS, True

    rework: Rework = False
    cascade: Cascade = False


class Undo(Correction):
    """Take back an entry, and work out what follows. Nothing is erased."""

    command = "undo"
    examples = ({}, {"entry": 12, "dry_run": True})

    entry: Annotated[EntryNumber | None, Argument("Else the latest action that stands.", "ENTRY")] = None
