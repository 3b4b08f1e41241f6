from typing import Any

from ledger.requests import Request, find


class Propose(Request):
    """What a player's request becomes, when it must await the Judge."""

    command, is_public, is_amendable = "propose", False, False

    proposed: str
    request: dict[str, Any]
    secret: bool = False
    """Whether it is to stay secret once it is accepted."""

    @property
    def wanted(self) -> Request:
        kind = find(self.proposed)
        assert kind is not None
        return kind.model_validate(self.request)
