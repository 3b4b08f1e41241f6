"""An entry as plain data: what a writing command returns, and what `show` gives."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NotRequired, TypedDict, Unpack

from ledger.aggregates import roster
from ledger.aggregates.character import NAME
from ledger.aggregates.event import Event
from ledger.aggregates.events.rolls import RollMade
from ledger.aggregates.fields import Value
from ledger.aggregates.journal import Cause, Entry
from ledger.aggregates.labels import change_in_words, field_for
from ledger.aggregates.registry import replacement
from ledger.aggregates.slots import purpose
from ledger.book import Book, Circumstances
from ledger.errors import Refusal
from ledger.names import listed
from ledger.reports.wording import NameOf, story_of, warning, words
from ledger.reports.wording.rolls import why

if TYPE_CHECKING:
    from ledger.requests import Request
    from ledger.writing import Written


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
    cautions: list[dict[str, Any]]
    """The code and facts of each of the warnings."""
    revised: list[dict[str, Any]]
    seal: str | None
    question: NotRequired[dict[str, Any]]
    repeated: NotRequired[bool]
    """The request id had been seen, so this is the earlier entry and nothing was written."""


def execute(book: Book, request: "Request", **circumstances: Unpack[Circumstances]) -> Receipt:
    """`Book.write`, with what comes of it put into words."""
    try:
        return receipt_for(book, book.write(request, **circumstances))
    except Refusal as refusal:
        from ledger.engine.corrections.walk import Obstructed
        from ledger.reports.conflicts import conflicts

        if isinstance(refusal, Obstructed):
            raise conflicts(refusal, request, _names(book, ())) from None
        raise


def receipt_for(book: Book, written: "Written") -> Receipt:
    result = receipt(book, written.entry, written.events, _names(book, written.events))
    if written.question:
        result["question"] = written.question._asdict()
    if written.repeated:
        result["repeated"] = True
    return result


def _names(book: Book, events: Sequence[Event]) -> NameOf:
    """Names as an entry leaves them. Catching the read models up is a last resort, since it is slow."""
    named = {each.stream: each.changes[NAME.key] for each in events if NAME.key in each.changes}

    @cache
    def name_of(stream: str) -> str:
        before, after = named.get(stream, (None, None))
        return after or before or NAME.of(book.store.load(stream).values) or book.views().name_of(stream)

    return name_of


def receipt(book: Book, entry: Entry, events: Sequence[Event], name_of: NameOf) -> Receipt:
    plays = {each.target: replacement(entry, each.target) for each in entry.revisions if each.decision}
    amended = plays.get(entry.revisions[0].target) if entry.revisions else None
    decision = amended.decision if amended else entry.decision
    return Receipt(
        entry=entry.number or None,
        command=entry.decision.command,
        by=entry.by,
        at=entry.at,
        why=entry.decision.why,
        summary=summary(book, entry, name_of),
        events=happenings(events, name_of),
        rolls=[
            {
                "character": name_of(event.stream),
                "purpose": purpose(event.roll.slot, event.roll.of),
                **event.roll.model_dump(mode="json", exclude={"of", "unshifted", "intensity", "faces"}),
                "shifts": [
                    {"columns": each.columns, "why": why(each, name_of)} for each in event.roll.shifts
                ],
            }
            for event in (amended.events if amended else events)
            if isinstance(event, RollMade)
        ],
        dice=[
            {**die.model_dump(exclude={"who", "of"}), "purpose": purpose(die.slot, die.of)}
            for die in decision.dice
        ],
        warnings=[warning(each, name_of) for each in decision.warnings],
        cautions=[each.model_dump(mode="json") for each in decision.warnings],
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


def headline(book: Book, entry: Entry, events: Sequence[Event], name_of: NameOf) -> str:
    return summary(book, entry, name_of) or story_of(events, name_of)


def summary(book: Book, entry: Entry, name_of: NameOf) -> str | None:
    """What a correction did, in a sentence or two. Any other entry has none."""
    if entry.as_written or not entry.revisions:
        return entry.as_written
    aimed = entry.revisions[0]
    if aimed.decision:
        events = replacement(entry, aimed.target).events
        said = [f"Amended #{aimed.target}, which now reads: {story_of(events, name_of)}"]
    elif (target := book.store.booked(aimed.target)).entry.revisions:
        said = [f"Reversed #{aimed.target}, the correction of #{target.entry.revisions[0].target}."]
    else:
        events = replacement(book.store.entry(aimed.was), aimed.target).events if aimed.was else target.events
        said = [f"Undid #{aimed.target}: {story_of(events, name_of)}"]
    in_the_way = [each for each in entry.revisions if each.cause == Cause.CONFLICT]
    for verb, is_kept in (("Reworked", True), ("Dropped", False)):
        if numbers := [f"#{each.target}" for each in in_the_way if bool(each.decision) == is_kept]:
            said.append(f"{verb} {listed(numbers)}.")
    return " ".join(said)


def happenings(events: Iterable[Event], name_of: NameOf) -> list[Happening]:
    """Events for a reader. Those that only keep the books are left out."""
    found = (_happening(event, name_of) for event in events if event.stream != roster.STREAM)
    return [each for each in found if each["changes"] or (each["text"] and each["type"] != "corrected")]


def _happening(event: Event, name_of: NameOf) -> Happening:
    name = name_of(event.stream) if event.stream.startswith(roster.NAMED_KINDS) else None
    text, detail = words(event, name_of)
    return Happening(
        type=event.family,
        character=name,
        text=text,
        detail=detail,
        die=event.roll.die if isinstance(event, RollMade) else None,
        color=event.roll.color if isinstance(event, RollMade) else None,
        house_rules=list(event.house_rules),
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
