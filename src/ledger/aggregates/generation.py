"""The part of the character aggregate that tracks its creation."""

from ledger.aggregates.event import Event
from ledger.aggregates.fields import Field

COMPLETE = "complete"
GENERATION = Field("generation", COMPLETE, "generation step")
"""The step that creation awaits."""
POINTS_LEFT = Field("points", 0, "points left")
APPROVAL = Field("approval", "", "approval")


class GenerationStepTaken(Event):
    topic = "generation.step-taken.v1"

    step: str
