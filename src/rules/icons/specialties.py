"""Specialties. Open Game Content, usable only under OGL.txt."""

from rules.icons.levels import ON_2D6, SOURCE, CountRow
from rules.tables import Row, Table, unique


class SpecialtyRow(Row):
    specialty: str
    needs_field: bool = False
    """Whether it is taken in one field, as `Science (physics)` is."""


SPECIALTIES = Table(
    "icons-specialties",
    "Icons: the usual specialties. A hero may have any other",
    "Players' pages; about half of the names are unconfirmed.",
    "icons",
    SpecialtyRow,
    (unique("specialty"),),
)
SPECIALTY_COUNT = Table(
    "icons-specialty-count", "Icons: the number of specialties, by 2d6", SOURCE, "icons", CountRow, (ON_2D6,)
)
