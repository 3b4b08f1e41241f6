"""Filtering the log for a player. A filter looks only at what they are told."""

from collections.abc import Sequence

from ledger.aggregates.journal import Booked
from ledger.aggregates.roster import Listing
from ledger.names import folded
from ledger.reports.knowledge import Knowledge
from ledger.reports.seen.entries import Seen, entry_as_seen
from ledger.reports.wording import words


def matches(known: Knowledge, booked: Booked, who: Listing | None, wanted: Sequence[str]) -> bool:
    if not (seen := entry_as_seen(known, booked)):
        return False
    named: set[str] = set()
    said = folded(" ".join(filter(None, [seen.entry.decision.why, *_sentences(known, seen, named)])))
    return all(word in said for word in wanted) and (who is None or _tells_of(known, seen, who, named))


def _sentences(known: Knowledge, seen: Seen, named: set[str]) -> list[str | None]:
    """Its sentences and their details. The streams of those whom they name are added to `named`."""

    def name_of(stream: str) -> str:
        named.add(stream)
        return seen.name_of(stream)

    said: list[str | None] = [seen.entry.as_written]
    for event in seen.events:
        said += words(event, name_of, sees_sheet=known.sees_sheet(event.stream, event.entry))
    return said


def _tells_of(known: Knowledge, seen: Seen, who: Listing, named: set[str]) -> bool:
    """Someone whose sheet is closed is found only under the name asked for, which links it with no other."""
    if who.stream not in named.union(event.stream for event in seen.events):
        return bool(seen.entry.as_written) and who.name in seen.text
    return known.sees_sheet(who.stream, seen.entry.number) or seen.name_of(who.stream) == who.name
