"""Rolling up a character, and the Judge's word on one."""

from ledger.aggregates.event import Event


class GenerationStepTaken(Event):
    family, topic = "generation.step-taken", "generation.step-taken.v2"

    step: str


class GenerationPaused(Event):
    family, topic = "generation.paused", "generation.paused.v2"


class SheetReviewed(Event):
    """The Judge approved a character, or asked for changes."""

    family, topic = "generation.reviewed", "generation.reviewed.v2"

    approved: bool
