"""What particular talents do at generation, and which ones some characters must have."""

from collections.abc import Sequence

from pydantic import Field

from rules.faserip.ranks import RankCell
from rules.marvel.generation import FOLDER
from rules.tables import Row, Table, Whole, unique

LAW_ENFORCEMENT = "Law-Enforcement"
STUDENT = "Student"
HI_TECH_CATEGORIES = ("Scientific Skills", "Professional Skills")
CODE_CATEGORIES = ("Weapon Skills", "Fighting Skills")


class TalentRule(Row):
    talent: str
    least_resources: RankCell | None = None
    contacts: Whole = Field(default=0, ge=0, le=10)
    contact_types: str = ""
    """The types, or groups of them, that suit the extra contacts."""
    includes: str = ""


TALENT_RULES = Table(
    "talent-rules",
    "The Resources, contacts and other talents that a talent brings",
    "Advanced Set, by fan transcriptions; several rows have only one.",
    FOLDER,
    TalentRule,
    (unique("talent"),),
)


def rule_for(rows: Sequence[TalentRule], talent: str) -> TalentRule:
    return next((row for row in rows if row.talent == talent), None) or TalentRule(talent=talent)
