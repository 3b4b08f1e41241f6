"""The d100 that decides which part of the list a power or a talent comes from."""

from rules.marvel.generation import D100, FOLDER, TRANSCRIBED
from rules.tables import Face, Row, Table, covers


class Category(Row):
    category: str
    roll_lo: Face
    roll_hi: Face


POWER_CATEGORIES = Table(
    "power-categories", "A power's category, by d100", TRANSCRIBED, FOLDER, Category, (covers(D100),)
)
TALENT_CATEGORIES = Table(
    "talent-categories", "A talent's category, by d100", TRANSCRIBED, FOLDER, Category, (covers(D100),)
)


def names_in(cell: str) -> list[str]:
    """A cell's names, which bars keep apart."""
    return [name.strip() for name in cell.split("|") if name.strip()]
