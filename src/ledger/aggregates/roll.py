"""Dice as they fell, and what came of them."""

from ledger.aggregates.event import Frozen


class Die(Frozen):
    sides: int
    face: int
    typed: bool
    """Thrown at the table, rather than rolled by the ledger."""
    purpose: str
    who: str | None = None


class Shift(Frozen):
    columns: int
    why: str


class Roll(Frozen):
    """One FEAT, check or test. An automatic or impossible one has no die."""

    purpose: str
    die: int | None = None
    """The natural d100, or in Icons one d6 less the other."""
    typed: bool | None = None
    total: int | None = None
    rank: str | None = None
    """The column used. It is kept so that correcting a rank leaves old rolls standing."""
    bands: tuple[int, int, int] | None = None
    """Where green, yellow and red began on that column."""
    shifts: tuple[Shift, ...] = ()
    needed: str | None = None
    color: str | None = None
    success: bool
    karma: int = 0
    result: str
    margin: int | None = None
    determination: int | None = None
