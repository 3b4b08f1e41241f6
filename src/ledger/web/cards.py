"""A character sheet as a page lays it out: in parts, so that a replay repeats only the part that changed."""

import re
from typing import NamedTuple

from ledger.games.reported import Ability, Track
from ledger.reports.particulars import facts_of, lists_of, scores_of, state_of, tracks_of
from ledger.reports.sheets import Sheet

INKS = 6
"""The stylesheet has this many colors for heroes, each with its own line in a chart."""


class Member(NamedTuple):
    """One of the cast, as they are known from one view to the next."""

    stream: str
    key: str
    """What a page calls them in its addresses."""
    name: str
    ink: int
    """From 1 for a hero, and 0 for a non-player character."""


class Heading(NamedTuple):
    name: str
    facts: list[str]

    @property
    def initials(self) -> str:
        return "".join(word[0] for word in re.findall(r"[^\W_]+", self.name)[:2]).upper() or "★"


class Vitals(NamedTuple):
    tracks: list[tuple[str, Track]]
    scores: list[tuple[str, str]]
    state: str


class Card(NamedTuple):
    heading: Heading
    vitals: Vitals
    abilities: dict[str, Ability]
    lists: list[tuple[str, str]]

    @classmethod
    def of(cls, sheet: Sheet) -> "Card":
        vitals = Vitals(tracks_of(sheet), scores_of(sheet), state_of(sheet))
        return cls(Heading(sheet["name"], facts_of(sheet)), vitals, sheet["abilities"], lists_of(sheet))
