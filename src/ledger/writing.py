"""Deciding one entry on the ledger as it stands, and saving it unless another writer gets there first."""

import os
import time
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache
from random import random
from typing import NamedTuple

from ledger.aggregates import encounter
from ledger.aggregates.event import Event
from ledger.aggregates.events.story import RequestHandled
from ledger.aggregates.journal import JUDGE, Decision, Entry, Revision
from ledger.engine import Dice, Draft, Question
from ledger.errors import Refusal, StorageError
from ledger.inputs import author, checked_name, checked_text, faces_in
from ledger.requests import Request
from ledger.store import Overtaken, Store
from ledger.tracking import Tracker

PATIENCE_SECONDS = 60


class Order(NamedTuple):
    """A request, with the circumstances in which it is made."""

    request: Request
    actor: str | None
    """The player whose rights it is made with, or None for the Judge."""
    by: str
    """Who typed it."""
    faces: Sequence[int] | None
    seed: int
    why: str | None
    request_id: str | None
    dry_run: bool


class Written(NamedTuple):
    """An entry that was just decided. After a dry run it has no number."""

    entry: Entry
    events: Sequence[Event]
    question: Question | None = None
    repeated: bool = False
    """The request id had been seen, so this is the earlier entry."""


def order_for(
    request: Request,
    *,
    dice: str | Sequence[int] | None = None,
    seed: int | None = None,
    why: str | None = None,
    by: str | None = None,
    actor: str | None = JUDGE,
    request_id: str | None = None,
    dry_run: bool = False,
) -> Order:
    return Order(
        request,
        actor,
        author(by),
        faces=None if dice is None else faces_in(dice),
        seed=fresh_seed() if seed is None else seed,
        why=checked_text(why or "") or None,
        request_id=None if request_id is None else checked_name(request_id),
        dry_run=dry_run,
    )


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(6))


def write(store: Store, order: Order, tracker: Tracker) -> Written:
    if order.actor != JUDGE:
        raise Refusal("judge-only", "Only the Judge may use `{command}`.", command=order.request.command)
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        try:
            return _Attempt(store, order, tracker).make()
        except Overtaken:
            time.sleep(random() / 100)
    raise StorageError(
        "busy", "Other writers kept the ledger busy for a minute. Nothing was written; try again."
    )


class _Attempt:
    """One try. The head is read first and every aggregate as it stood then, so nothing stale is saved."""

    def __init__(self, store: Store, order: Order, tracker: Tracker) -> None:
        self._store, self._order, self._tracker = store, order, tracker
        self._head = head = store.head()
        self._load = cache(lambda stream: store.load(stream, head.number))

    def make(self) -> Written:
        marker = f"request:{self._order.request_id}" if self._order.request_id else None
        if marker and (earlier := self._load(marker).entry):
            return self._repeated(earlier)
        entry, events, question, _ = decided = (
            self._correct() if self._order.request.corrects else self._decide()
        )
        if self._order.dry_run:
            return decided
        if not events and not entry.revisions:
            raise Refusal("changes-nothing", "That would change nothing.")
        if marker:
            events = [*events, RequestHandled(stream=marker, entry=self._head.number + 1)]
        versions = {event.stream: self._load(event.stream).version for event in events}
        return Written(*self._store.append(self._head, entry, events, versions), question)

    def _decide(self) -> Written:
        from ledger.games.deciding import decide

        order = self._order
        dice = Dice(order.faces, order.seed)
        draft = Draft(self._head.number + 1, self._load, dice, actor=order.actor, why=order.why)
        play = decide(order.request, draft)
        return Written(self._entry(play.decision), play.events, draft.question)

    def _correct(self) -> Written:
        from ledger.correcting import correct

        order = self._order
        if order.faces is not None:
            raise Refusal("dice-in-a-correction", "A correction rolls nothing. New dice go in the amendment.")
        asked = Decision(
            command=order.request.command, request=order.request.as_stored(), actor=order.actor, why=order.why
        )
        revisions, events = correct(self._store, self._head.number, self._load, asked, self._tracker)
        return Written(self._entry(asked, revisions), events)

    def _entry(self, decision: Decision, revisions: tuple[Revision, ...] = ()) -> Entry:
        at = datetime.now(UTC).isoformat(timespec="seconds")
        clock = encounter.CLOCK.of(self._load(encounter.STREAM).values)
        return Entry(by=self._order.by, at=at, clock=clock, decision=decision, revisions=revisions)

    def _repeated(self, number: int) -> Written:
        entry, events = self._store.booked(number)
        request, earlier = self._order.request, entry.decision
        if (earlier.command, earlier.actor) != (request.command, self._order.actor) or (
            request.model_validate(earlier.request) != request
        ):
            raise Refusal(
                "request-id-reused",
                "That request id was used for a different request, in entry #{entry}.",
                entry=number,
            )
        return Written(entry, events, repeated=True)
