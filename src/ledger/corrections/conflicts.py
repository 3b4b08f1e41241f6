"""Saying, in the game's terms, why a later entry stands in a correction's way."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ledger.aggregates import character, roster
from ledger.aggregates.journal import Play, story_of
from ledger.aggregates.labels import field_for, shown
from ledger.corrections.walk import Unmet
from ledger.errors import Refusal


class Conflict(NamedTuple):
    entry: int
    story: str
    reason: str


class Conflicts(Refusal):
    """Later entries would no longer make sense. `conflicts` lists every one."""

    def __init__(self, conflicts: Sequence[Conflict], command: str, *, reworked: bool) -> None:
        self.conflicts = tuple(conflicts)
        count = "A later entry" if len(conflicts) == 1 else f"{len(conflicts):,} later entries"
        ways = [
            *([] if reworked else [(f"{command} --rework", "decides each again, with its own dice")]),
            (f"{command}{' --rework' * reworked} --cascade", "undoes each of them too"),
            (f"undo {conflicts[-1].entry}", "takes them away one at a time, latest first"),
        ]
        lines = [
            f"{count} would no longer make sense, so nothing was changed:",
            *(f"  #{each.entry} {each.story} {each.reason}" for each in conflicts),
            "To settle it:",
            *(f"  `hero {words}` {effect}" for words, effect in ways),
        ]
        super().__init__("\n".join(lines))


def conflict(play: Play, unmet: Unmet, name_of: Callable[[str], str]) -> Conflict:
    return Conflict(play.number, story_of(play.events), _reason(unmet, name_of))


def _reason(unmet: Unmet, name_of: Callable[[str], str]) -> str:
    stream, need, found = unmet
    is_named = roster.kind_of(stream) != stream
    owner = name_of(stream) if is_named else "The campaign"
    if is_named and need.field == character.SYSTEM.key and found is None:
        return f"{owner} would not have existed."
    label = field_for(need.field).label or need.field.replace(":", " ")
    if need.every:
        things = "player characters" if need.field == roster.PLAYERS.prefix else f"{need.field} entries"
        return f"{owner} would have had other {things}."
    if need.present:
        return f"{owner} would not have had {label}."
    if need.low is None and need.high is None:
        if need.value is None:
            value = "" if isinstance(found, bool | dict) else f" ({shown(need.field, found)})"
            return f"{owner} would have had {label}{value}."
        return (
            f"{owner} would have had {label} {shown(need.field, found)}, not {shown(need.field, need.value)}."
        )
    if need.low == need.high:
        return f"{owner} would have had {label} {found or 0:,}, not {need.low:,}."
    bound = f"at least {need.low:,}" if need.high is None else f"at most {need.high:,}"
    return f"{owner} would have had {found or 0:,} {label}, and it took {bound}."
