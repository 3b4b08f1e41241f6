"""Saying, in the game's terms, why a later entry stands in a correction's way."""

from ledger.aggregates import campaign, character, encounter, generation, pool, roster
from ledger.aggregates.labels import field_for, shown
from ledger.aggregates.steps import Unmet
from ledger.engine.corrections.walk import Obstacle, Obstructed
from ledger.errors import Conflict, Conflicts
from ledger.reports.wording import NameOf, story_of
from ledger.requests import Request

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


def conflicts(obstructed: Obstructed, request: Request, name_of: NameOf) -> Conflicts:
    found = [
        Conflict(
            each.play.number,
            story_of(each.play.events, name_of, most=1),
            _reason(each, name_of),
            not each.refusal,
        )
        for each in obstructed.obstacles
    ]
    return Conflicts(
        "conflicts",
        "{count} would no longer make sense, so nothing was changed:\n{lines}",
        count="A later entry" if len(found) == 1 else f"{len(found):,} later entries",
        lines="\n".join(f"  #{each.entry} {each.story} {each.reason}" for each in found),
        request=request,
        target=obstructed.aim.target,
        conflicts=tuple(found),
    )


def _reason(obstacle: Obstacle, name_of: NameOf) -> str:
    if obstacle.unmet is None:
        return str(obstacle.refusal)
    stream, unmet = obstacle.unmet
    if roster.kind_of(stream) == stream:
        return f"The campaign {_difference(unmet)}."
    is_gone = unmet.key == character.SYSTEM.key and unmet.found is None
    return f"{name_of(stream)} {'would not have existed' if is_gone else _difference(unmet)}."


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
