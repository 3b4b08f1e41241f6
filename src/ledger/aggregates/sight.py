"""Who plays whom, and who has been seen. `projections.sight` works out what that lets one know."""

from ledger.aggregates.fields import Family, Field

# On the campaign.
SEAT = Family("seat", "")
"""By folded name, each player's name."""
PLAYED_BY = Family("played-by", "")
"""By a hero's stream, the name of their player."""
ENTRY_SHOWN = Family("entry-shown", False)
"""By an entry's number, the Judge's word that the players may see it, or may not."""

# On a character.
HIDDEN = Field("hidden", False)
"""Kept from the players, hero or not."""
APPEARED = Field("appeared", 0)
"""The entry in which a non-player character appeared. It is negative if that entry was not for everyone."""
COVER = Field("cover", "")
"""What the players call them, if not by their name."""
GUISE = Family("guise", 0)
"""By alias, the entry in which they appeared under it, as if they were someone else."""
SHARED = Family("shared", True)
"""The headings that the Judge has shared, beyond those that always are."""

ALWAYS_SHARED = ("background", "description", "appearance", "personality")
