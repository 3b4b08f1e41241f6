"""The exact chances of a roll, found by rehearsing it, so that every shift in force counts."""

from collections.abc import Sequence
from typing import cast

from ledger.aggregates.events.rolls import RollMade
from ledger.book import Book
from ledger.games import game_in
from ledger.games.reported import ChanceRules, Chances
from ledger.reports.receipts import ShiftReport, roll_report
from ledger.reports.rulebook import in_force
from ledger.reports.viewer import JUDGE, Viewer, known_to
from ledger.requests.roll import Roll

_WHY = "only the odds"
"""A reason, so that the chances can be asked of someone who could not act just now."""


class Odds(Chances):
    name: str
    trait: str
    shifts: list[ShiftReport]


def odds(
    book: Book,
    name: str,
    trait: str,
    *,
    shift: int = 0,
    vs: str | None = None,
    talents: Sequence[str] = (),
    viewer: Viewer = JUDGE,
) -> Odds:
    """Percent chances: of each color, with its likely price in Karma, or else of each outcome."""
    known = known_to(book, viewer)
    stream = known.character(name)
    request = Roll(name=name, trait=trait, shift=shift, vs=vs, talents=tuple(talents))

    def rehearsed(faces: Sequence[int] | None) -> RollMade:
        return next(each for each in known.rehearsed(request, faces, _WHY) if isinstance(each, RollMade))

    own = cast(ChanceRules, game_in(known.values(stream)).module("chances"))
    chances = own.chances(lambda faces: rehearsed(faces).roll, in_force(known))
    roll = roll_report(rehearsed(None), known.name_of)
    return {"name": roll["character"], "trait": roll["purpose"], "shifts": roll["shifts"], **chances}
