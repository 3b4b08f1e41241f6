"""The part of the character aggregate that tracks its creation."""

from typing import Any, NamedTuple

from ledger.aggregates.fields import Family, Field


class Answer(NamedTuple):
    """A choice under its key, or a die's face under its `die_key`. A blank one declines."""

    key: str = ""
    value: str = ""


def die_key(slot: str, of: str | None) -> str:
    return f"{slot}={of}" if of else slot


DICE = "dice"
"""The key of a question that asks for a die."""
MARKED = "yes"
"""The value of a memo that matters only by being there."""

COMPLETE = "complete"
GENERATION = Field("generation", COMPLETE, "generation step")
"""The step that creation awaits."""
POINTS_LEFT = Field("points", 0, "points left")
APPROVAL = Field("approval", "", "approval")
AWAITED, APPROVED, CHANGES_REQUESTED = "awaited", "approved", "changes requested"
OPEN_CONTACTS = Field("open-contacts", 0, "open contact slots")
"""Slots that were left to be filled in play. Universal Heroes calls them floating contacts."""

# What a paused generation must remember. All of it is cleared when it is complete.
HELD = Family("held", Answer())
"""By position, the dice and choices that an unfinished step has used."""
AHEAD = Family("ahead", Answer())
"""By position, the choices that were given before their step was reached."""
REPEATED = Family("repeated", Answer())
"""By position, the last command's choices, so that repeating it does not make them twice."""
COUNT = Family("count", 0)
"""Numbers that one step leaves for another, such as the power slots still to fill."""
MEMO = Family("memo", "")
"""Words that one step leaves for another."""
WORKING_NOTES: tuple[Family[Any], ...] = (HELD, AHEAD, REPEATED, COUNT, MEMO)
