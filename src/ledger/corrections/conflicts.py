"""Saying, in the game's terms, why a later entry stands in a correction's way."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ledger.aggregates import campaign, character, encounter, generation, pool, roster
from ledger.aggregates.journal import Play, story_of
from ledger.aggregates.labels import field_for, shown
from ledger.aggregates.steps import Unmet
from ledger.errors import Refusal

_RULES = {
    campaign.SWITCH.prefix: "the house rule {} the other way",
    campaign.SETTING.prefix: "another value for {}",
    campaign.TABLE.prefix: "another {} table",
}
_PLACES = {character.POOL.key: "another pool, or none", character.HELD_BY.key: "another holder"}
_FAMILIES = {
    generation.HELD.prefix: "other dice waiting in an unfinished step",
    roster.PLAYERS.prefix: "other player characters",
    character.CONDITION.prefix: "other conditions",
    character.DEFENSE.prefix: "another defense that turn",
    character.PENDING.prefix: "other checks pending",
    character.POWER.prefix: "other powers",
    encounter.TICKING.prefix: "others for time to act on",
    encounter.MENDING.prefix: "others for rest to act on",
    pool.MEMBER.prefix: "other members",
}


class Conflict(NamedTuple):
    entry: int
    story: str
    reason: str
    reworkable: bool = True
    """Whether deciding it again would give it some other outcome, rather than refuse it."""


class Conflicts(Refusal):
    """Later entries would no longer make sense. `conflicts` lists every one."""

    def __init__(self, conflicts: Sequence[Conflict], command: str, *, reworked: bool) -> None:
        self.conflicts = tuple(conflicts)
        count = "A later entry" if len(conflicts) == 1 else f"{len(conflicts):,} later entries"
        may_rework = not reworked and any(each.reworkable for each in conflicts)
        ways = [
            *([(f"{command} --rework", "decides them again, with their own dice")] if may_rework else []),
            (f"{command}{' --rework' * reworked} --cascade", "undoes each of them too"),
            (f"undo {conflicts[-1].entry}", "takes them away one at a time, latest first"),
        ]
        lines = [
            f"{count} would no longer make sense, so nothing was changed:",
            *(f"  #{each.entry} {each.story} {each.reason}" for each in conflicts),
            "To settle it:" if may_rework else "Deciding again with --rework can't help. To settle it:",
            *(f"  `hero {words}` {effect}" for words, effect in ways),
        ]
        super().__init__("\n".join(lines))


def conflict(play: Play, stream: str, unmet: Unmet, name_of: Callable[[str], str]) -> Conflict:
    is_named = roster.kind_of(stream) != stream
    owner = name_of(stream) if is_named else "The campaign"
    is_gone = is_named and unmet.key == character.SYSTEM.key and unmet.found is None
    reason = "would not have existed" if is_gone else _difference(unmet)
    return Conflict(play.number, story_of(play.events, most=1), f"{owner} {reason}.")


def _difference(unmet: Unmet) -> str:
    way, key, wanted, found = unmet
    if way == "families":
        return f"would have had {_FAMILIES.get(key, f'other {key} entries')}"
    prefix, _, name = key.partition(":")
    if prefix in _RULES or key in _PLACES:
        return f"would have had {_PLACES.get(key) or _RULES[prefix].format(name)}"
    label = field_for(key).label or key.replace(":", " ")
    if way == "present":
        return f"would not have had {label}"
    if way == "within":
        low, high = wanted
        bound = f"at least {low:,}" if low is not None and found < low else f"at most {high:,}"
        return f"would have had {found:,} {label}, and it took {bound}"
    if prefix == character.CONDITION.prefix and wanted is None:
        return f"would have been {label.lower()}"
    if wanted is None:
        return f"would have had {label}" + (
            "" if isinstance(found, bool | dict) else f" ({shown(key, found)})"
        )
    return f"would have had {label} {shown(key, found)}, not {shown(key, wanted)}"
