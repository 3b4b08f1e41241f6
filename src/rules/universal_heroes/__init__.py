"""Universal Heroes. Every numbered table that its text cites is lost, and has a stand-in here."""

from rules.tables import Check, R, Table


def stand_in(name: str, about: str, provenance: str, row: type[R], *checks: Check) -> Table[R]:
    return Table(name, about, provenance, "universal_heroes", row, checks, stand_in=True)
