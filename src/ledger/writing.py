"""Deciding one entry on the ledger as it stands, and saving it unless another writer gets there first."""

import os
import time
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache
from random import random
from typing import TYPE_CHECKING, Any, NamedTuple

from ledger.aggregates import encounter
from ledger.aggregates.character import NAME
from ledger.aggregates.event import Event, RequestHandled
from ledger.aggregates.journal import Decision, Entry
from ledger.corrections.requests import Correction
from ledger.errors import Refusal, StorageError
from ledger.receipts import Receipt, receipt
from ledger.store import Overtaken, Store
from ledger.tracking import Tracker

if TYPE_CHECKING:
    from ledger.commands.draft import Question
    from ledger.commands.request import Request

PATIENCE_SECONDS = 60


class Order(NamedTuple):
    """A request, with the circumstances in which it is made."""

    request: "Request | Correction"
    faces: Sequence[int] | None
    seed: int
    why: str | None
    by: str
    request_id: str | None
    tracker: Tracker


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(6))


def write(store: Store, order: Order, *, dry_run: bool) -> Receipt:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        try:
            return _Attempt(store, order).make(dry_run=dry_run)
        except Overtaken:
            time.sleep(random() / 100)
    raise StorageError("Other writers kept the ledger busy for a minute. Nothing was written; try again.")


class _Attempt:
    """One try. The head is read first and every aggregate as it stood then, so nothing stale is saved."""

    def __init__(self, store: Store, order: Order) -> None:
        self._store, self._order = store, order
        self._head = head = store.head()
        self._load = cache(lambda stream: store.load(stream, head.number))
        self._question: Question | None = None

    def make(self, *, dry_run: bool) -> Receipt:
        marker = f"request:{self._order.request_id}" if self._order.request_id else None
        if marker and (earlier := self._load(marker).entry):
            return self._repeated(earlier)
        request = self._order.request
        entry, events = self._correct(request) if isinstance(request, Correction) else self._decide(request)
        if not dry_run:
            if not events and not entry.revisions:
                raise Refusal(self._question.prompt if self._question else "That would change nothing.")
            if marker:
                events.append(RequestHandled(stream=marker, entry=self._head.number + 1, text=""))
            versions = {event.stream: self._load(event.stream).version for event in events}
            entry = self._store.append(self._head, entry, events, versions).entry
        result = self._receipt(entry, events)
        if self._question:
            result["question"] = self._question._asdict()
        return result

    def _decide(self, request: "Request") -> tuple[Entry, list[Event]]:
        from ledger.commands.deciding import decide
        from ledger.commands.dice import Dice
        from ledger.commands.draft import Draft

        dice = Dice(self._order.faces, self._order.seed)
        draft = Draft(self._head.number + 1, self._load, dice, self._order.why)
        play = decide(request, draft)
        self._question = draft.question
        return self._entry(play.decision), list(play.events)

    def _correct(self, request: Correction) -> tuple[Entry, list[Event]]:
        from ledger.corrections.correct import correct

        if self._order.faces is not None:
            raise Refusal("A correction rolls nothing. New dice go in the amendment itself.")
        worked = correct(
            self._store, self._head.number, self._load, request, _decide_again, self._order.tracker
        )
        decision = Decision(command=request.command, request=self._asked(), why=self._order.why)
        return self._entry(decision, summary=worked.summary, revisions=worked.revisions), worked.events

    def _entry(self, decision: Decision, **correction: Any) -> Entry:
        at = datetime.now(UTC).isoformat(timespec="seconds")
        clock = encounter.CLOCK.of(self._load(encounter.STREAM).values)
        return Entry(by=self._order.by, at=at, clock=clock, decision=decision, **correction)

    def _asked(self) -> dict[str, Any]:
        return self._order.request.model_dump(mode="json", exclude_defaults=True)

    def _repeated(self, number: int) -> Receipt:
        entry, events = self._store.booked(number)
        if (entry.decision.command, entry.decision.request) != (self._order.request.command, self._asked()):
            raise Refusal(f"That request id was used for a different request, in entry #{number}.")
        result = self._receipt(entry, events)
        result["repeated"] = True
        return result

    def _receipt(self, entry: Entry, events: Sequence[Event]) -> Receipt:
        named = {each.stream: each.changes[NAME.key] for each in events if NAME.key in each.changes}

        def name_of(stream: str) -> str:
            before, after = named.get(stream, (None, None))
            return str(after or before or NAME.of(self._load(stream).values))

        return receipt(entry, events, name_of)


def _decide_again(*args: Any, **kwargs: Any) -> Any:
    from ledger.commands.deciding import decide_again

    return decide_again(*args, **kwargs)
