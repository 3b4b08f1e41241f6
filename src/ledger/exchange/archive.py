"""The whole ledger as JSON Lines: a header, and then each entry with its events, as they are stored."""

import codecs
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, BinaryIO, Literal, LiteralString, TypedDict

from pydantic import Field, ValidationError
from pydantic_core import from_json, to_json

from ledger.aggregates import journal
from ledger.aggregates.event import Event
from ledger.aggregates.journal import Entry
from ledger.aggregates.registry import UnknownTopic, decode
from ledger.aggregates.stored import Frozen, Stored
from ledger.book import Book
from ledger.errors import Refusal
from ledger.exchange.files import name_of, opened
from ledger.exchange.limits import MAX_ENTRY_BYTES
from ledger.store import Damaged, Location, Record, Store, StoredEvent, check_format, create_backend
from ledger.tracking import Tracker, untracked

_BATCH = 500
# JSON allows these inside a string, but many programs end a line at them.
_LINE_ENDS = {each.encode(): f"\\u{ord(each):04x}".encode() for each in "\x85\u2028\u2029"}


class Header(Frozen):
    """The first line."""

    format: Literal["hero-ledger"]
    version: Annotated[int, Field(ge=1)]
    entries: Annotated[int, Field(ge=1)]
    head: Annotated[str, Field(pattern="^[0-9a-f]{64}$")]


class _Typed(Frozen):
    topic: str
    state: dict[str, Any]


class _EntryLine(_Typed):
    events: list[_Typed]


class Restored(TypedDict):
    entries: int
    head: str


def write_archive(book: Book, file: BinaryIO) -> Header:
    """Write the ledger as it stands now, a page of entries at a time."""
    last, head = book.store.head()
    header = Header(format="hero-ledger", version=book.store.format(), entries=last, head=head)
    file.write(to_json(header) + b"\n")
    seal = ""
    for _, record in book.tracker(book.store.records(1, last), last, "Exporting"):
        if not record.follows(seal):  # Such a file could never be restored.
            raise Damaged("seal-broken", "entry #{entry} does not match its seal", entry=record.number)
        seal = record.seal
        file.write(_line(record))
    return header


def _line(record: Record) -> bytes:
    def typed(row: StoredEvent) -> bytes:
        return b'"topic":%b,"state":%b' % (to_json(row.topic), row.state)

    events = b",".join(b"{%b}" % typed(row) for row in record.events)
    line = b'{%b,"events":[%b]}\n' % (typed(record.journal), events)
    for character, escape in _LINE_ENDS.items():
        line = line.replace(character, escape)
    return line


def restore(
    file: str | Path, location: Location, *, dry_run: bool = False, tracker: Tracker = untracked
) -> Restored:
    """Make a new ledger from an exported `.jsonl`, with the same seal. A damaged file makes nothing."""
    with opened(file) as stream:
        archive = _ArchiveReader(stream, name_of(file))
        records = iter(tracker(archive.records(), archive.header.entries, "Restoring"))
        if dry_run:
            for _ in records:
                pass
        else:
            with create_backend(location) as backend:
                store = Store(backend)
                while batch := list(islice(records, _BATCH)):
                    store.insert(batch)
    return Restored(entries=archive.header.entries, head=archive.header.head)


def _read(typed: _Typed, stream: str, version: int) -> tuple[StoredEvent, Stored]:
    # Compact JSON is how a state is stored, so this gives back the bytes that were sealed.
    state = to_json(typed.state)
    return StoredEvent(stream, version, typed.topic, state), decode(typed.topic, state, stream, version)


class _ArchiveReader:
    """An export, checked as it is read."""

    def __init__(self, stream: BinaryIO, name: str) -> None:
        self._name, self._number = name, 0
        self._versions: Counter[str] = Counter()
        self._lines = self._read(stream)
        self.header = self._header(next(self._lines, b""))

    def records(self) -> Iterator[Record]:
        seal, entry = "", 0
        for entry, line in enumerate(self._lines, 1):
            if entry > self.header.entries:
                raise self._fault(
                    "it comes after the last of the {entries:,} entries", entries=self.header.entries
                )
            try:
                record = self._record(line, entry)
            except UnknownTopic as unknown:
                raise self._fault(
                    "the event type '{topic}' is unknown, unless a newer release wrote it", topic=str(unknown)
                ) from None
            except ValidationError as error:
                raise self._invalid(error) from None
            if not record.follows(seal):
                raise self._fault("entry #{entry} does not match its seal, so it was changed", entry=entry)
            seal = record.seal
            yield record
        if entry < self.header.entries:
            raise self._fault(
                "the file ends here, after {entry:,} of its {entries:,} entries",
                entry=entry,
                entries=self.header.entries,
            )
        if seal != self.header.head:
            raise self._fault("the last entry's seal is not the one on line 1")

    def _read(self, stream: BinaryIO) -> Iterator[bytes]:
        for self._number, line in enumerate(iter(partial(stream.readline, MAX_ENTRY_BYTES + 1), b""), 1):
            if len(line) > MAX_ENTRY_BYTES:
                raise self._fault("it is over the limit of {most:,} MB", most=MAX_ENTRY_BYTES // 10**6)
            if line.strip():
                yield line

    def _header(self, line: bytes) -> Header:
        file = self._name
        if line.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raise Refusal(
                "archive-in-utf-16",
                "{file} was saved again as UTF-16. Use the original, or save it as UTF-8.",
                file=file,
            )
        try:
            fields = from_json(line.removeprefix(codecs.BOM_UTF8))
        except ValueError:
            fields = None
        if not isinstance(fields, dict) or fields.get("format") != "hero-ledger":
            raise Refusal(
                "not-an-archive", "{file}: line 1 is not the header of an exported ledger.", file=file
            )
        if isinstance(version := fields.get("version"), int):
            check_format(file, version)
        try:
            return Header.model_validate(fields)
        except ValidationError as error:
            raise self._invalid(error) from None

    def _record(self, line: bytes, number: int) -> Record:
        parsed = _EntryLine.model_validate_json(line)
        journal_row, entry = _read(parsed, journal.STREAM, number)
        if not isinstance(entry, Entry):
            raise self._fault("it is not an entry")
        if len(entry.events) != len(parsed.events):
            raise self._fault("its events are not those that the entry lists")
        events = [_read(each, *place) for each, place in zip(parsed.events, entry.events, strict=True)]
        for _, event in events:
            self._versions[event.stream] += 1
            if isinstance(event, Event) and event.entry != number:
                raise self._fault(
                    "it has entry #{found} where #{entry} belongs", found=event.entry, entry=number
                )
            if not isinstance(event, Event) or event.version != self._versions[event.stream]:
                raise self._fault("an event of {stream} is out of order", stream=event.stream)
        return Record(journal_row, [row for row, _ in events])

    def _invalid(self, error: ValidationError) -> Refusal:
        if place := ".".join(map(str, error.errors()[0]["loc"])):
            return self._fault("its '{place}' is missing or wrong", place=place)
        return self._fault("it is not one whole JSON object")

    def _fault(self, fault: LiteralString, **facts: object) -> Refusal:
        template = "{file} is damaged at line {line}: " + fault + ". No ledger was made."
        return Refusal("archive-damaged", template, file=self._name, line=self._number, **facts)
