"""Turning entries into the sidecar's rows."""

from collections.abc import Callable

from ledger.aggregates.events.karma import TraitAdvanced
from ledger.aggregates.events.rolls import RollMade
from ledger.aggregates.events.story import SessionEnded, SessionStarted
from ledger.aggregates.journal import Booked, Play, revised_by
from ledger.aggregates.registry import replacement
from ledger.aggregates.slots import purpose
from projections.sheets import Sheet
from projections.statements import lines_of
from projections.tables import ENTRIES, HISTORY, LINES, NAMED, PROGRESSION, REVISIONS, ROLLS, SESSIONS, Row


class Projector:
    def __init__(self, fetch: Callable[[str], Sheet] = Sheet) -> None:
        """`fetch` gives an aggregate as it stood before the first entry taken."""
        self.sheets: dict[str, Sheet] = {}
        self._fetch = fetch
        self._rows: dict[str, list[Row]] = {table.name: [] for table in HISTORY}

    def sheet(self, stream: str) -> Sheet:
        if stream not in self.sheets:
            self.sheets[stream] = self._fetch(stream)
        return self.sheets[stream]

    def take(self, booked: Booked) -> None:
        for event in booked.events:
            self.sheet(event.stream).take(event)
        self.tabulate(booked)

    def tabulate(self, booked: Booked) -> None:
        entry, events = booked
        number, decision = entry.version, entry.decision
        self._rows[ENTRIES.name].append((number, decision.command, entry.by, entry.at, decision.why))
        for event in events:
            if event.changes:
                self._rows[LINES.name].extend(lines_of(event))
        self._tabulate_play(number, Play(number, decision, events))
        if entry.revisions:
            for revised in revised_by(entry):
                self._rows[REVISIONS.name].append(revised)
                if revised.replaced:
                    self._tabulate_play(number, replacement(entry, revised.target))

    def take_rows(self) -> dict[str, list[Row]]:
        """By table, the rows made since the last call."""
        rows, self._rows = self._rows, {table.name: [] for table in HISTORY}
        return rows

    def _tabulate_play(self, written: int, play: Play) -> None:
        for stream in play.decision.names.values():
            self._rows[NAMED.name].append((written, play.number, stream, play.decision.command))
        for event in play.events:
            place = (written, event.entry)
            if isinstance(event, RollMade):
                roll = event.roll
                dice = (roll.die, roll.typed, roll.total, roll.rank, roll.color)
                outcome = (roll.success, roll.karma, roll.result, roll.margin, *(roll.bands or (None,) * 3))
                self._rows[ROLLS.name].append(
                    (*place, event.stream, purpose(roll.slot, roll.of), *dice, *outcome)
                )
            elif isinstance(event, TraitAdvanced):
                advance = (event.stream, event.trait, event.old, event.new, event.price)
                self._rows[PROGRESSION.name].append((*place, *advance))
            elif isinstance(event, SessionStarted):
                self._rows[SESSIONS.name].append((*place, event.title, event.game_date))
            elif isinstance(event, SessionEnded):
                self._rows[SESSIONS.name].append((*place, None, None))
