"""Who in a roster is a non-player character, where a column or a section's title says so."""

from ledger.exchange.readers.findings import quoted
from ledger.exchange.readers.vocabulary import NPC_ROLES, PLAYER_ROLES, letters
from ledger.exchange.readers.writeup import WriteUp

_ROLES = (*PLAYER_ROLES, *NPC_ROLES)
_HEADINGS = ("type", "charactertype", "kind", "side", "category", "pcnpc", "herovillain")
_SECTIONS = {
    **{f"{role}s": role for role in _ROLES},
    "heroes": "hero",
    "superheroes": "hero",
    "enemies": "enemy",
    "henchmen": "henchman",
}


def holds_sides(heading: str, cells: list[str]) -> bool:
    """`Type` may as well hold Mutant or Robot, so the cells decide."""
    known = [letters(cell) in _ROLES for cell in cells if cell]
    return any(known) and (all(known) or letters(heading) in _HEADINGS)


def section_side(cells: list[str]) -> str | None:
    """The role of those below a row that holds only `Heroes` or `Villains`."""
    return _SECTIONS.get(letters("".join(cells)))


def take_side(writeup: WriteUp, side: str) -> None:
    """What is said of the character first, or in a Role or NPC column, stands."""
    if letters(side) not in _ROLES:
        writeup.warnings.append(f"{quoted(side)} is neither PC nor NPC, and was not read")
    elif letters(writeup.written.get("role", "")) not in _ROLES:
        writeup.written.setdefault("npc", "yes" if letters(side) in NPC_ROLES else "no")
