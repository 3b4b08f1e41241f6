"""An entry as plain data: what a writing command returns, and what `show` and `log` list."""

from collections.abc import Callable, Iterable
from typing import Any, NotRequired, TypedDict

from ledger.aggregates import roster
from ledger.aggregates.character_events import RollMade
from ledger.aggregates.event import Event
from ledger.aggregates.fields import Value
from ledger.aggregates.journal import Entry
from ledger.aggregates.labels import change_in_words, field_for
from ledger.aggregates.registry import replacement

NameOf = Callable[[str], str]


class Change(TypedDict):
    character: str | None
    field: str
    label: str
    before: Value
    after: Value
    text: str


class Happening(TypedDict):
    type: str
    character: str | None
    text: str
    detail: str | None
    die: int | None
    color: str | None
    house_rules: list[str]
    changes: list[Change]


class Receipt(TypedDict):
    entry: int | None
    """None after a dry run."""
    command: str
    by: str
    at: str
    why: str | None
    summary: str | None
    events: list[Happening]
    rolls: list[dict[str, Any]]
    dice: list[dict[str, Any]]
    warnings: list[str]
    revised: list[dict[str, Any]]
    seal: str | None
    question: NotRequired[dict[str, Any]]
    repeated: NotRequired[bool]
    """The request id had been seen, so this is the earlier entry and nothing was written."""


def receipt(entry: Entry, events: Iterable[Event], name_of: NameOf) -> Receipt:
    events = list(events)
    plays = {each.target: replacement(entry, each.target) for each in entry.revisions if each.decision}
    amended = plays.get(entry.revisions[0].target) if entry.revisions else None
    decision = amended.decision if amended else entry.decision
    return Receipt(
        entry=entry.number or None,
        command=entry.decision.command,
        by=entry.by,
        at=entry.at,
        why=entry.decision.why,
        summary=entry.summary,
        events=happenings(events, name_of),
        rolls=[
            {"character": name_of(event.stream), **event.roll.model_dump(mode="json")}
            for event in (amended.events if amended else events)
            if isinstance(event, RollMade)
        ],
        dice=[die.model_dump(exclude={"who"}) for die in decision.dice],
        warnings=list(decision.warnings),
        revised=[
            {
                "entry": each.target,
                "now": "replaced" if each.decision else "undone",
                "events": happenings(plays[each.target].events, name_of) if each.decision else [],
            }
            for each in entry.revisions
        ],
        seal=entry.seal,
    )


def happenings(events: Iterable[Event], name_of: NameOf) -> list[Happening]:
    """Events for a reader. Those that only keep the books are left out."""
    found = (_happening(event, name_of) for event in events if event.stream != roster.STREAM)
    return [each for each in found if each["changes"] or (each["text"] and each["type"] != "corrected")]


def _happening(event: Event, name_of: NameOf) -> Happening:
    name = name_of(event.stream) if roster.kind_of(event.stream) != event.stream else None
    return Happening(
        type=event.topic.rpartition(".")[0],
        character=name,
        text=event.text,
        detail=event.detail,
        die=event.roll.die if isinstance(event, RollMade) else None,
        color=event.roll.color if isinstance(event, RollMade) else None,
        house_rules=list(event.house_rules or ()),
        changes=[
            Change(
                character=name,
                field=key,
                label=label,
                before=before,
                after=after,
                text=change_in_words(key, before, after),
            )
            for key, (before, after) in event.changes.items()
            if (label := field_for(key).label)
        ],
    )
