"""Between typed events and stored rows. The library's own mapper would skip validation."""

from typing import cast

from eventsourcing.domain import DomainEventProtocol
from eventsourcing.persistence import Mapper, StoredEvent

from ledger.aggregates.event import Outcome
from ledger.aggregates.registry import UnknownTopic, decode, outcome
from ledger.aggregates.stored import Stored
from ledger.errors import StorageError


class Damaged(StorageError):
    """What is stored is not what was written."""

    def __init__(self, fault: str, advice: str = "Run `hero verify`, and restore a backup.") -> None:
        super().__init__(f"The ledger is damaged: {fault}. {advice}")
        self.fault = fault


def to_row(stored: Stored) -> StoredEvent:
    return StoredEvent(stored.stream, stored.version, stored.topic, stored.to_json())


def from_row(row: StoredEvent) -> Stored:
    try:
        return decode(row.topic, row.state, str(row.originator_id), row.originator_version)
    except UnknownTopic:
        raise Damaged(
            f"it holds an event of the unknown type '{row.topic}'",
            "If a newer hero-ledger wrote it, upgrade; otherwise run `hero verify`.",
        ) from None
    except ValueError as error:
        raise _unreadable(row) from error


def outcome_in(row: StoredEvent) -> Outcome:
    try:
        return outcome(row.state, str(row.originator_id), row.originator_version)
    except ValueError as error:
        raise _unreadable(row) from error


def _unreadable(row: StoredEvent) -> Damaged:
    return Damaged(f"event {row.originator_version} of {row.originator_id} can't be read")


class PydanticMapper(Mapper[str]):
    def __init__(self) -> None:
        """Pydantic does the encoding, so there is no transcoder to pass up."""

    def to_stored_event(self, domain_event: DomainEventProtocol[str]) -> StoredEvent:
        return to_row(cast(Stored, domain_event))

    def to_domain_event(self, stored_event: StoredEvent) -> DomainEventProtocol[str]:
        return cast(DomainEventProtocol[str], from_row(stored_event))
