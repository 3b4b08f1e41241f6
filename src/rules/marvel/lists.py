"""The game's own powers and talents. Characters may also have ones that are on neither list."""

from pydantic import Field

from rules.tables import Face, Row, Table, Whole, covers, unique


class Listed(Row):
    category: str
    name: str
    d10_lo: Face | None = None
    d10_hi: Face | None = None
    """Blank for one that can be chosen but not rolled."""
    slots: Whole = Field(ge=1, le=2)


_CHECKS = (covers(range(1, 11), "d10_lo", "d10_hi", within="category"), unique("name"))
_PROVENANCE = "Advanced Set, by two or more fan transcriptions."

POWERS = Table("powers", "The powers of each category, by d10", _PROVENANCE, "marvel", Listed, _CHECKS)
TALENTS = Table("talents", "The talents of each category, by d10", _PROVENANCE, "marvel", Listed, _CHECKS)
