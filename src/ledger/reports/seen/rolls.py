"""The heroes' rolls as players know them, for those reports that would rather not read every entry."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from ledger.aggregates.events.rolls import RollMade
from ledger.reports.knowledge import Knowledge
from ledger.reports.seen.entries import entry_as_seen
from projections.projector import roll_row
from projections.tables import MentionRow, RollRow


def rolls_as_seen(known: Knowledge, rows: Sequence[RollRow], *, thorough: bool = False) -> Iterator[RollRow]:
    """Without `thorough`, a row's die and bands are fit to be shown, but not its other columns."""
    sight, revisions = known.sight, known.revisions
    helped = {
        row.entry
        for row in known.rows(MentionRow, command="roll")
        if not known.sees_sheet(row.stream, row.entry)
    }
    for (written, entry, stream), rolls in groupby(rows, attrgetter("written", "entry", "stream")):
        if not (sight.audience.sees(entry) and known.sees_sheet(stream, entry)):
            continue
        if not revisions.counts(written, entry):
            is_undone = written == entry and revisions.status(entry) == "undone"
            yield from (
                rolls if is_undone and not thorough and entry_as_seen(known, known.booked(entry)) else ()
            )
        elif thorough or entry in helped or sight.traits(stream).after(revisions.place(entry)):
            seen = entry_as_seen(known, known.booked(entry))
            events = (each for each in (seen.events if seen else ()) if each.stream == stream)
            yield from (
                roll_row(written, entry, stream, each.roll) for each in events if isinstance(each, RollMade)
            )
        else:
            yield from rolls
