from typing import Any

from ledger.requests import Request


class Propose(Request):
    """What a player's request becomes, when it must await the Judge."""

    command, is_public, is_amendable = "propose", False, False

    proposed: str
    request: dict[str, Any]
