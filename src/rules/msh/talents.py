"""The column shifts that talents give."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from rules.tables import Row, Table, Whole, unique

Ability = Annotated[
    Literal["fighting", "agility", "strength", "endurance", "reason", "intuition", "psyche"],
    BeforeValidator(str.casefold),
]


class TalentShift(Row):
    talent: str
    columns: Whole = Field(ge=-9, le=9)
    ability: Ability = "reason"
    """What is rolled when the talent itself is named."""
    applies_to: str = ""
    """The attacks, defenses and kinds of weapon to which it applies unasked."""
    stacks: bool = False
    """Otherwise only the best of several talents counts."""


TALENT_SHIFTS = Table(
    "talent-shifts",
    "Each talent's shift. One that is not listed gives +1 in its field, on Reason",
    "Advanced Set, by two or more transcriptions.",
    "msh",
    TalentShift,
    (unique("talent"),),
)

SPECIALIST, MARKSMAN, BOWS = "Weapons Specialist", "Marksman", "Bows"
MARTIAL_ARTS_A, MARTIAL_ARTS_C, MARTIAL_ARTS_D, MARTIAL_ARTS_E = (f"Martial Arts {style}" for style in "ACDE")
FIRST_AID, MEDICINE, STUDENT, LANGUAGES, LEADERSHIP = (
    "First Aid",
    "Medicine",
    "Student",
    "Languages",
    "Leadership",
)


def is_talent(name: str, talent: str) -> bool:
    """Whether a name on a sheet is that talent, perhaps with a subject: `Weapons Specialist (Knife)`."""
    name, talent = name.casefold(), talent.casefold()
    return name == talent or (name.startswith(talent) and name[len(talent) :].lstrip()[0] in "(:-,")


def shift_of(table: Sequence[TalentShift], name: str) -> TalentShift:
    listed = (row for row in table if is_talent(name, row.talent))
    return next(listed, TalentShift.model_construct(talent=name, columns=1))
