"""Which entries a player knows of, without reading each: most can be told from the sidecar alone."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from typing import TypeAlias

from ledger.aggregates.journal import Cause
from ledger.aggregates.roster import order_added
from ledger.reports.knowledge import Knowledge
from ledger.reports.seen.entries import entry_as_seen
from projections.tables import EntryRow, MentionRow

Named: TypeAlias = Sequence[tuple[str, str | None]]
"""The streams that an entry named, each with the alias that it used."""

_ALWAYS_TOLD = ("attack", "defend", "heal", "hit", "roll", "stunt")
_ALWAYS_TOLD_OF_HEROES = ("award", "popularity", "spend")
_TOLD_WITH_NO_NAMES = ("next", "rest", "session end")


def at_a_glance(known: Knowledge, entry: int, command: str, named: Named) -> bool | None:
    """Whether an entry that stands is told of, or None if it must be read to find out."""
    sight, place = known.sight, known.revisions.place(entry)
    if not sight.audience.sees(entry):
        return False
    if not named and command == "award":  # It was for `all`.
        return any(sight.cast.joined(hero) < place for hero in sight.cast.heroes) or None
    if not named:
        return command in _TOLD_WITH_NO_NAMES or None
    if command in _ALWAYS_TOLD_OF_HEROES:
        return all(sight.cast[stream].is_a_hero_at(place) for stream, _ in named) or None
    are_known = {bool(sight.cast.persona(stream, entry, alias)) for stream, alias in named}
    if command in _ALWAYS_TOLD and len(are_known) == 1 and (True in are_known or len(named) == 1):
        return are_known.pop()
    return None


def seen_among(known: Knowledge, numbers: Sequence[int]) -> list[int]:
    verdicts = _verdicts(known)
    doubtful = [number for number in numbers if verdicts[number] is None]
    verdicts |= {each.entry.number: bool(entry_as_seen(known, each)) for each in known.scattered(doubtful)}
    return [number for number in numbers if verdicts[number]]


def _verdicts(known: Knowledge) -> dict[int, bool | None]:
    revisions, sight = known.revisions, known.sight
    named: dict[int, list[tuple[str, str | None]]] = defaultdict(list)
    for row in known.rows(MentionRow):
        latest = revisions.latest.get(row.entry)
        if row.written == (latest.correction if latest and latest.replaced else row.entry):
            named[row.entry].append((row.stream, row.alias))
    joined = {order_added(each)[0] for each in sight.cast.heroes}
    verdicts = {
        row.entry: False
        if row.command == "add" and row.entry not in joined
        else at_a_glance(known, row.entry, row.command, named[row.entry])
        for row in known.rows(EntryRow)
    }
    return _with_corrections(known, verdicts)


def _with_corrections(known: Knowledge, verdicts: dict[int, bool | None]) -> dict[int, bool | None]:
    """A correction is told if its entry is. Those of format 1, which come first, never are."""
    revisions = [each for each in known.revisions.every if each.correction not in known.revisions.late]
    first_told = bisect_left(revisions, True, key=lambda each: not known.entry(each.correction).as_written)
    targets = defaultdict(list)
    for each in known.revisions.every:
        targets[each.target].append(each)
    plain = {each for each in revisions[first_told:] if known.sight.audience.sees(each.correction)}
    for target, (first, *others) in targets.items():
        if first in plain and not others and first.cause == Cause.ASKED:
            verdicts[first.correction] = verdicts[target] or verdicts[first.correction]
        elif known.revisions.status(target) == "undone":
            verdicts[target] = None
    return verdicts
