"""`fumbles` and `fiat-rolls`: natural rolls that mean something more."""

from rules.tables import Face, Key, Row, Table, covers

NO_FUMBLE = "none"


class Fumble(Row):
    roll_lo: Face
    roll_hi: Face
    effect: Key
    """A condition, or `none`."""


FUMBLES = Table(
    "fumbles",
    "The fumble on each natural attack roll",
    "This project's own: the house rule's table is lost.",
    "marvel/house",
    Fumble,
    (covers(range(1, 101)),),
    stand_in=True,
)


def invites_fiat(die: int) -> bool:
    return die == 1 or die % 10 == 0
