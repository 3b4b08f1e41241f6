"""A character joining, and changes to a sheet that no rule prices."""

from ledger.aggregates.event import Event


class CharacterAdded(Event):
    family, topic = "character.added", "character.added.v2"


class SheetEdited(Event):
    family, topic = "character.edited", "character.edited.v2"


class ValueAdjusted(Event):
    family, topic = "character.adjusted", "character.adjusted.v2"
