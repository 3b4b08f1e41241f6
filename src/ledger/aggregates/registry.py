"""The closed list of stored types. Nothing is ever imported on the word of a stored name."""

import json
from collections.abc import Callable
from typing import Any, cast

from ledger.aggregates import campaign, character_events, encounter, generation, pool, roster
from ledger.aggregates.event import Corrected, Event, RequestHandled, Stored
from ledger.aggregates.journal import Entry, PackedEvent, Play, Revision
from ledger.aggregates.state import State

EVENT_TYPES: tuple[type[Event], ...] = (
    Corrected,
    RequestHandled,
    campaign.CampaignStarted,
    campaign.NoteTaken,
    campaign.RulesChanged,
    campaign.SessionEnded,
    campaign.SessionStarted,
    character_events.CharacterAdded,
    character_events.ConditionChanged,
    character_events.DamageHealed,
    character_events.DamageTaken,
    character_events.DeterminationChanged,
    character_events.KarmaAwarded,
    character_events.KarmaImported,
    character_events.KarmaMoved,
    character_events.KarmaSpent,
    character_events.PopularityChanged,
    character_events.RollMade,
    character_events.SheetEdited,
    character_events.TimeFelt,
    character_events.TraitAdvanced,
    character_events.ValueAdjusted,
    encounter.InitiativeRolled,
    encounter.TimePassed,
    encounter.WatchChanged,
    generation.GenerationPaused,
    generation.GenerationStepTaken,
    generation.SheetReviewed,
    pool.PoolChanged,
    roster.RosterChanged,
)
_STORED: tuple[type[Stored], ...] = (*EVENT_TYPES, Entry, State)
TYPES = {kind.topic: kind for kind in _STORED}

Upcaster = Callable[[dict[str, Any]], tuple[str, dict[str, Any]]]
UPCASTERS: dict[str, Upcaster] = {}
"""For each retired topic, the function that gives its successor's topic and state."""


class UnknownTopic(ValueError):
    """The type is not one that this release knows."""


def decode(topic: str, state: bytes | str) -> Stored:
    if kind := TYPES.get(topic):
        # The same as `model_validate_json`, whose wrapper would add a fifth to a walk through the ledger.
        stored: Stored = kind.__pydantic_validator__.validate_json(state)
        return stored
    if topic not in UPCASTERS:
        raise UnknownTopic(topic)
    successor, upcast = UPCASTERS[topic](json.loads(state))
    return decode(successor, json.dumps(upcast))


def revision_to(play: Play) -> Revision:
    events = tuple(PackedEvent(topic=event.topic, state=json.loads(event.to_json())) for event in play.events)
    return Revision(target=play.number, decision=play.decision, events=events)


def replacement(correction: Entry, target: int) -> Play:
    """What a correction put in the place of an entry."""
    revision = next(each for each in correction.revisions if each.target == target)
    assert revision.decision is not None
    events = [cast(Event, decode(packed.topic, json.dumps(packed.state))) for packed in revision.events]
    return Play(target, revision.decision, events)
