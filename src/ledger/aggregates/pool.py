"""The pool aggregate: Karma or Determination that a team holds in common."""

from ledger.aggregates.fields import Family, Field

KIND = "pool"

# A pool shares its name, game, Karma, Determination and aspects fields with characters.
MEMBER = Family("member", True)
LEADER = Field("leader", "")
BONUS = Field("bonus", 0)
"""What the leader brought, and takes away again."""
LOCKED = Field("locked", False, "locked")
"""Those who leave a locked pool take no share."""
