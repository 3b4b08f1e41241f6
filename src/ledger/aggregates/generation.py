"""The part of the character aggregate that tracks its creation."""

from typing import NamedTuple

from ledger.aggregates.fields import Family, Field


class Answer(NamedTuple):
    """A choice under its `--choose` key, or a die's face under its purpose. A blank one declines."""

    key: str = ""
    value: str = ""


COMPLETE = "complete"
GENERATION = Field("generation", COMPLETE, "generation step")
"""The step that creation awaits."""
POINTS_LEFT = Field("points", 0, "points left")
APPROVAL = Field("approval", "", "approval")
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
