"""What a correction is to do, and what may stand in its way."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeAlias

from ledger.aggregates.journal import Decision, Place, Play
from ledger.aggregates.state import State
from ledger.aggregates.steps import Unmet
from ledger.errors import Refusal

Load: TypeAlias = Callable[[str], State]


class DecideAgain(Protocol):
    """Gives an entry on other sheets, with these amendments. It is passed in, so most undos need no rules."""

    def __call__(self, play: Play, place: Place, load: Load, amendments: Sequence[Decision] = ()) -> Play: ...


class Settling(NamedTuple):
    """The Judge's word on later entries that would come out otherwise."""

    rework: bool = False
    as_played: bool = False
    cascade: bool = False


class Undoing(NamedTuple):
    targets: Sequence[int]


class Amending(NamedTuple):
    target: int
    amendment: Decision


class Inserting(NamedTuple):
    place: Place
    decide: Callable[[Load], Play]


Aim: TypeAlias = Undoing | Amending | Inserting


class Obstacle(NamedTuple):
    """A later entry that would come out otherwise, or no longer make sense."""

    play: Play
    unmet: tuple[str, Unmet] | None
    """What it relied on, and in which stream."""
    otherwise: Play | Refusal
    may_stand: bool = False
    """Whether it could stay as it was played."""


class Obstructed(Refusal):
    def __init__(self, obstacles: Sequence[Obstacle]) -> None:
        super().__init__("conflicts", "Later entries would come out otherwise, so nothing was changed.")
        self.obstacles = obstacles
