"""The sidecar's tables.

All but `sheets` only ever grow, and start with the entry that wrote the row. Where a table also has
`entry`, the two differ for what a correction put in the place of an earlier one.
"""

from typing import Any, NamedTuple, TypeAlias

VERSION = 5
"""Raise this with any change to a table or to what fills it: every sidecar is then rebuilt unasked."""

Row: TypeAlias = tuple[Any, ...]


class Table(NamedTuple):
    name: str
    columns: dict[str, type]
    indexed: tuple[str, ...] = ()
    key: str | None = None


CHECKPOINT = Table("checkpoint", {"version": int, "entry": int, "seal": str}, key="version")
SHEETS = Table(
    "sheets",
    {"stream": str, "name": str, "version": int, "entry": int, "state": str, "places": str},
    key="stream",
)
ENTRIES = Table(
    "entries", {"written": int, "command": str, "author": str, "at": str, "why": str}, key="written"
)
REVISIONS = Table(
    "revisions", {"written": int, "target": int, "replaced": int, "cause": str}, indexed=("target",)
)
SESSIONS = Table("sessions", {"written": int, "entry": int, "title": str, "game_date": str})
"""A start has a title, and an end has none."""
LINES = Table(
    "lines",
    {
        "written": int,
        "stream": str,
        "field": str,
        "kind": str,
        "nominal": int,
        "before": int,
        "after": int,
        "topic": str,
        "facts": str,
        "reason": str,
        "real_date": str,
        "game_date": str,
    },
    indexed=("stream", "field"),
)
"""Each change to a number, as booked. The lines of the field `karma` are the Karma statement."""
ROLLS = Table(
    "rolls",
    {
        "written": int,
        "entry": int,
        "stream": str,
        "purpose": str,
        "die": int,
        "typed": int,
        "total": int,
        "rank": str,
        "color": str,
        "success": int,
        "karma": int,
        "result": str,
        "margin": int,
        "green": int,
        "yellow": int,
        "red": int,
    },
)
PROGRESSION = Table(
    "progression",
    {"written": int, "entry": int, "stream": str, "trait": str, "old": int, "new": int, "price": int},
)
NAMED = Table("named", {"written": int, "entry": int, "stream": str, "command": str}, indexed=("stream",))
"""Each character that a request named. The target of a missed attack is here, though it has no event."""

HISTORY = (ENTRIES, REVISIONS, SESSIONS, LINES, ROLLS, PROGRESSION, NAMED)
