"""Dice as they fell, and what came of them."""

from ledger.aggregates.stored import Frozen


class Die(Frozen):
    sides: int
    face: int
    typed: bool = False
    """Thrown at the table, rather than rolled by the ledger."""
    slot: str
    """What it was thrown for: see `slots`. An entry that is decided again finds its dice by this."""
    of: str | None = None
    """The trait or thing, where the slot does not say."""
    who: str | None = None


class Shift(Frozen):
    columns: int
    why: str


class Roll(Frozen):
    """One FEAT, check or test. An automatic or impossible one has no die."""

    slot: str
    of: str | None = None
    die: int | None = None
    """The natural d100, or one d6 less another."""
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

    @property
    def outcome(self) -> tuple[object, ...]:
        """What two rolls must share to count as the same."""
        return self.die, self.total, self.rank, self.color, self.success, self.karma, self.result, self.margin
