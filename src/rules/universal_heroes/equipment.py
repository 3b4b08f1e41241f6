"""What it takes to own a piece of gear."""

from enum import Enum, auto

from rules.faserip.ranks import Rank


class Leave(Enum):
    AUTOMATIC = auto()
    EXPLANATION = auto()
    APPROVAL = auto()


def leave_needed(price: Rank, resources: Rank, stretch: int) -> Leave:
    """`stretch` is how many ranks above Resources an explanation covers."""
    if price <= resources:
        return Leave.AUTOMATIC
    return Leave.EXPLANATION if price - resources <= stretch else Leave.APPROVAL
