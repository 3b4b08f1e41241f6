"""Throwing 2d6 on a table, one face at a time."""

from collections.abc import Iterator

from ledger.errors import Refusal
from ledger.games.shared.creation.sitting import Sitting
from rules.icons.levels import LEVELS
from rules.tables import R, Table, rolled

_MOST_TRIES = 200


def pair(sitting: Sitting, purpose: str) -> tuple[int, int]:
    return sitting.roll(6, f"{purpose} (first die)"), sitting.roll(6, f"{purpose} (second die)")


def on_table(sitting: Sitting, table: Table[R], purpose: str) -> tuple[int, R]:
    total = sum(pair(sitting, purpose))
    return total, rolled(sitting.draft.rules.table(table), total)


def level(sitting: Sitting, purpose: str) -> tuple[int, int]:
    """The sum thrown, and the level that it gives."""
    total, row = on_table(sitting, LEVELS, purpose)
    return total, row.level


def tries(what: str) -> Iterator[None]:
    """Bounds a loop of rerolls, which a replaced table could make endless."""
    yield from [None] * _MOST_TRIES
    raise Refusal(f"{_MOST_TRIES} rolls gave no {what}. Check any table that you loaded.")
