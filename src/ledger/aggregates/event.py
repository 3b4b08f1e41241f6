"""What every event has."""

from typing import ClassVar, TypeAlias

from pydantic import BaseModel, ConfigDict

from ledger.aggregates.fields import Value
from ledger.aggregates.steps import Step

Changes: TypeAlias = dict[str, tuple[Value, Value]]
"""Each changed key, with its value before and after."""


class Frozen(BaseModel):
    # Most commands touch few models, and building them all would dominate start-up.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Stored(Frozen):
    """Something kept at a numbered place in a stream, under a name that carries its schema's version."""

    topic: ClassVar[str]

    stream: str = ""
    version: int = 0

    # The same place, in the words of the eventsourcing library.
    @property
    def originator_id(self) -> str:
        return self.stream

    @property
    def originator_version(self) -> int:
        return self.version

    def to_json(self) -> bytes:
        return self.model_dump_json(exclude_none=True).encode()


class Event(Stored):
    """Something that happened to one aggregate. A command gives the words; the draft fills in the rest."""

    entry: int = 0
    text: str
    """A plain sentence for the story. It gives away no number from a sheet, so players may read it."""
    detail: str | None = None
    """The mechanics behind it: dice, columns, armor, prices."""
    house_rules: tuple[str, ...] | None = None
    changes: Changes = {}
    steps: tuple[Step, ...] = ()


class Corrected(Event):
    """What an undo, a redo or an amendment did to one aggregate, all told. It has no steps."""

    topic = "corrected.v1"


class RequestHandled(Event):
    """The only event of a stream named for a caller's request id, by which a retry finds its entry."""

    topic = "request.handled.v1"
