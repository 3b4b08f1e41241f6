"""Entries as the bytes that are stored, and the seal that chains them."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple, TypeAlias

from eventsourcing.persistence import StoredEvent

Row: TypeAlias = StoredEvent
"""One stored event: `originator_id` (its stream), `originator_version`, `topic` and `state` (JSON)."""

# A journal row's JSON opens with its seal, which covers every byte after it.
_OPENING = b'{"seal":"'
_SEAL_ENDS = len(_OPENING) + 64
_CLOSING = b'",'


class Head(NamedTuple):
    number: int
    seal: str


NO_ENTRIES = Head(0, "")


class Record(NamedTuple):
    """One entry as stored: its journal row and the rows of its events."""

    journal: Row
    events: Sequence[Row]

    @property
    def number(self) -> int:
        return self.journal.originator_version

    @property
    def seal(self) -> str:
        return seal_in(self.journal)

    def follows(self, previous_seal: str) -> bool:
        """Whether these are the very bytes that were sealed after `previous_seal`."""
        unsealed = b"{" + self.journal.state[_SEAL_ENDS + len(_CLOSING) :]
        return _sealed_state(previous_seal, self.journal, unsealed, self.events) == self.journal.state


def seal_in(journal: Row) -> str:
    return journal.state[len(_OPENING) : _SEAL_ENDS].decode(errors="replace")


def sealed(previous_seal: str, journal: Row, events: Sequence[Row]) -> Record:
    state = _sealed_state(previous_seal, journal, journal.state, events)
    return Record(Row(journal.originator_id, journal.originator_version, journal.topic, state), events)


def _sealed_state(previous_seal: str, journal: Row, unsealed: bytes, events: Sequence[Row]) -> bytes:
    rows = [_framed(row, row.state) for row in events]
    digest = sha256(b"".join([previous_seal.encode(), *rows, _framed(journal, unsealed)]))
    return _OPENING + digest.hexdigest().encode() + _CLOSING + unsealed[1:]


def _framed(row: Row, state: bytes) -> bytes:
    return f"\n{row.originator_id} {row.originator_version} {row.topic} {len(state)}\n".encode() + state
