"""What the players as a whole may know.

They get the campaign as corrected, with no non-player character's sheet or numbers, no secret note, and no
mention of a non-player character who has yet to appear in play.
"""

from collections.abc import Set
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

from ledger.aggregates import roster
from ledger.aggregates.character import ALIAS, NAME, NPC
from ledger.aggregates.fields import Values
from ledger.errors import Refusal
from ledger.games import game_in
from ledger.reports.knowledge import Knowledge, Report
from ledger.reports.veil import Veil
from projections.calendar import Calendar, Session
from projections.tables import MentionRow, SessionRow

if TYPE_CHECKING:
    from ledger.reports.happenings import Change, Happening

_PLAY = ("roll", "stunt", "check", "initiative", "attack", "defend", "hit", "aid", "hold-on", "condition")
"""To be named in one of these is to appear in play. Awards, adjustments and the like are bookkeeping."""

_SEEN_AT_THE_TABLE = ("roll.made", "damage.taken", "damage.healed", "condition.changed", "time.felt")
"""All that players hear of a non-player character."""

_IN_THE_JUDGES_WORDS = ("campaign.started", "character.edited", "note.taken", "session.started")
"""Events whose text is typed, so that a name in it may be in any letter case."""

_FIXED_WORDS = ("system", "generation", "rank", "code", "field", "currency", "kind", "status", "conditions")
"""The keys of a report whose values are the games' own words, which no name may disturb."""

_KEYED_BY_TEXT = ("details", "contact_levels", "traits", "opening_traits")
"""The parts of a report whose keys were typed too."""

_GAME_TERMS = ("Karma", "Health", "Stamina", "Determination", "Popularity", "Resources")
"""Never taken for a name: "Kestrel earns someone" would give away a villain called Karma."""


class PlayersKnowledge(Knowledge):
    is_judge = False

    def judge_only(self, what: str) -> None:
        raise Refusal("judge-sees-only", "Only the Judge may see {what}.", what=what)

    def sees_sheet(self, stream: str, then: Values | None = None) -> bool:
        return stream in self.everyone and stream not in self._npcs and not NPC.of(then or {})

    def heard(self, happening: "Happening", entry: int, beside: Set[str]) -> "Happening | None":
        """Built up from what may be said, so that a key added to the story is not shared by oversight."""
        if not self._is_heard(happening, entry, beside):
            return None
        is_a_heros = happening["stream"] in self.cast
        return {
            "type": happening["type"],
            "character": happening["character"] if is_a_heros else None,
            "stream": happening["stream"] if is_a_heros else None,
            "text": self.said(happening["text"], happening["type"]),
            # Even a hero's own detail may hold a villain's armor, rank or damage.
            "detail": None,
            "die": happening["die"] if is_a_heros else None,
            "color": happening["color"],
            "house_rules": happening["house_rules"],
            "changes": [change for change in happening["changes"] if is_a_heros and self._is_plain(change)],
        }

    def shown(self, report: Report) -> Report:
        return cast(Report, self._veiled("", report))

    def said(self, text: str, family: str | None = None) -> str:
        return self._veil.over(text, any_case=family is None or family in _IN_THE_JUDGES_WORDS)

    def session(self, typed: str) -> Session:
        with suppress(Refusal):
            return super().session(typed)
        # A refusal may quote a title.
        rows = self.revisions.standing(self.rows(SessionRow))
        veiled = (row._replace(title=row.title and self.said(row.title)) for row in rows)
        return self.calendar.sessions[Calendar(veiled, self.revisions.place).named(typed).number - 1]

    def listings(self) -> Values:
        listings = super().listings()
        named = roster.CHARACTERS.of(listings)
        unseen = {roster.CHARACTERS[name].key for name, each in named.items() if each.stream not in self.cast}
        return {key: value for key, value in listings.items() if key not in unseen}

    def _is_heard(self, happening: "Happening", entry: int, beside: Set[str]) -> bool:
        stream = happening["stream"]
        if stream is None or stream in self.cast:
            return True
        if stream not in self._npcs:
            return not beside.isdisjoint(self.cast)  # A pool, which may be the villains' own.
        has_appeared = entry >= self._debuts.get(stream, entry + 1)
        return has_appeared and bool(happening["text"]) and happening["type"] in _SEEN_AT_THE_TABLE

    def _is_plain(self, change: "Change") -> bool:
        """Numbers only: a pending check, for one, carries the Strength of whoever caused it."""
        are_numbers = all(isinstance(each, int | None) for each in (change["before"], change["after"]))
        return are_numbers and self.said(change["label"]) == change["label"]

    def _veiled(self, key: str, value: Any) -> Any:
        if key in _FIXED_WORDS:
            return value
        if key in _KEYED_BY_TEXT:
            return {self.said(text): self._veiled("", each) for text, each in value.items()}
        if isinstance(value, dict):
            return {name: self._veiled(name, each) for name, each in value.items()}
        if isinstance(value, list):
            return [self._veiled(key, item) for item in value]
        return self.said(value) if isinstance(value, str) else value

    @cached_property
    def _npcs(self) -> set[str]:
        return {stream for stream, values in self.everyone.items() if NPC.of(values)}

    @cached_property
    def _debuts(self) -> dict[str, int]:
        """By stream, the standing entry in which a non-player character first appeared in play."""
        mentions = self.rows(MentionRow, stream=list(self._npcs), command=list(_PLAY))
        return {row.stream: row.entry for row in reversed(self.revisions.standing(mentions))}

    @cached_property
    def _veil(self) -> Veil:
        unseen = self._npcs - self._debuts.keys()
        # Reasons keep the words that they were written in, so a former name counts too.
        hidden = [
            name
            for stream in unseen
            for name in (*self.names_as_booked.ever(stream), *ALIAS.of(self.everyone[stream]))
        ]
        known = [
            name
            for stream, values in self.everyone.items()
            if stream not in unseen
            for name in (NAME.of(values), *ALIAS.of(values))
        ]
        return Veil(hidden, [*known, *_GAME_TERMS, *game_in({}).abilities])
