"""The campaign as it is shown to the Judge, or to the players. Whatever is shared is read through here.

Both see it as corrected. Players get no non-player character's sheet or numbers, no secret note, and no
mention of a non-player character who has yet to appear in play.
"""

import re
from functools import cached_property
from typing import Any

from ledger.aggregates import campaign
from ledger.aggregates.character import ALIAS, FASERIP, NAME, NPC
from ledger.aggregates.fields import Values
from ledger.book import Book
from ledger.reports import Report, lookup, story
from ledger.reports.narration import passage
from ledger.reports.progression import progress_of
from ledger.reports.sessions import Calendar, session_report
from ledger.reports.sheets import sheet_of
from ledger.reports.standing import Corrections, Standing
from ledger.reports.statements import statement
from ledger.reports.veil import Veil

_PLAY = ("roll", "stunt", "check", "initiative", "attack", "defend", "hit", "aid", "hold-on", "condition")
"""To be named in one of these is to appear in play. Awards, adjustments and the like are bookkeeping."""

_SEEN_AT_THE_TABLE = ("roll.made", "damage.taken", "damage.healed", "condition.changed", "time.felt")
"""All that players hear of a non-player character."""

_AMOUNT = re.compile(r"\b([a-z]+)(?: by)? [0-9][0-9,]*\b")
_TELLTALES = {
    "damage.taken": _AMOUNT,
    "damage.healed": _AMOUNT,
    "roll.made": re.compile(r"(: [a-z]+) on [0-9]+"),
}
"""What is cut from a villain's sentence: "takes 20 damage" tells of armor, and "yellow on 66" of a rank."""

_IN_THE_JUDGES_WORDS = ("campaign.started", "character.edited", "note.taken", "session.started")
"""Events whose text is typed, so that a name in it may be in any letter case."""

_FIXED_WORDS = ("system", "generation", "rank", "code", "field", "currency", "kind", "status", "conditions")
"""The keys of a report whose values are the games' own words, which no name may disturb."""

_KEYED_BY_TEXT = ("details", "contact_levels", "traits", "opening_traits")
"""The parts of a report whose keys were typed too."""

_GAME_TERMS = ("Karma", "Health", "Stamina", "Determination", "Popularity", "Resources", *FASERIP)
"""Never taken for a name: "Kestrel earns someone" would give away a villain called Karma."""


def audience(book: Book, *, judge: bool) -> "Audience":
    return Audience(book) if judge else Players(book)


class Audience:
    """The Judge, from whom nothing is kept. It remembers what it has read, so make one for each use."""

    is_judge = True

    def __init__(self, book: Book) -> None:
        self.book, self.views = book, book.views()
        self.position = self.views.position
        """The last entry that the story tells of."""
        self._rules = self.views.values(campaign.STREAM)

    @property
    def title(self) -> str:
        return campaign.TITLE.of(self._rules)

    @cached_property
    def cast(self) -> dict[str, Values]:
        """By stream, in the order added, everyone whose sheet may be seen."""
        return lookup.everyone(self.views)

    def sheets(self) -> dict[str, Report]:
        """By stream, the cast's sheets as they are now."""
        return {stream: self.sheet(stream) for stream in self.cast}

    def sheet(self, stream: str) -> Report:
        return self.sheet_from(self.cast[stream], self._rules)

    def sheet_from(self, values: Values, rules: Values) -> Report:
        """The sheet of one of the cast at any moment, from its state and the campaign's at that moment."""
        return self._discreet(sheet_of(self.views, values, rules))

    def statement(self, stream: str) -> Report:
        return self._discreet(statement(self.book, NAME.of(self.cast[stream]), corrected=True))

    def progress(self, stream: str) -> Report:
        return self._discreet(progress_of(self.book, stream, self._corrections))

    def sessions(self) -> list[Report]:
        return [self._discreet(session_report(self.book, each)) for each in Calendar(self.views).sessions]

    def latest_session(self) -> Report | None:
        session = Calendar(self.views).latest_by(self.position)
        return session and self._discreet(session_report(self.book, session))

    def replay(self, session: str | None = None, *, sheets: bool = False) -> Report:
        """A session, or the whole campaign, in the shape of `story.replay`."""
        chosen = None if session is None else Calendar(self.views).named(session)
        about = chosen and self._discreet(session_report(self.book, chosen))
        first, last = (chosen.first, chosen.last) if chosen else (1, self.position)
        return {
            "title": about["title"] if about else self.title,
            "session": about,
            "entries": self.steps(first, last, sheets=sheets),
        }

    def steps(self, first: int, last: int, *, sheets: bool = False) -> list[Report]:
        return story.steps(self.book, first, last, secrets=True, sheets=sheets)

    @cached_property
    def _corrections(self) -> Corrections:
        return Corrections(self.book)

    def _discreet(self, report: Report) -> Report:
        return report


class Players(Audience):
    is_judge = False

    @property
    def title(self) -> str:
        return self._veil.over(super().title)

    @cached_property
    def cast(self) -> dict[str, Values]:
        return {stream: values for stream, values in self._everyone.items() if not NPC.of(values)}

    def steps(self, first: int, last: int, *, sheets: bool = False) -> list[Report]:
        told = map(self._step, story.steps(self.book, first, last, sheets=sheets))
        return [step for step in told if step["text"]]

    def _step(self, step: Report) -> Report:
        """Built up from what may be said, so that a key added to the story is not shared by oversight."""
        has_a_hero = any(event["character"] in self._heroes for event in step["events"])
        events = [
            self._event(event)
            for event in step["events"]
            if self._is_seen(event, step["entry"], beside_a_hero=has_a_hero)
        ]
        shared = {
            **{key: step[key] for key in ("entry", "by", "at", "status")},
            "text": passage(events),
            "why": step["why"] and self._veil.over(step["why"]),
            "events": events,
        }
        if "sheets" in step:
            shared["sheets"] = [self._discreet(sheet) for sheet in step["sheets"] if self._is_hero(sheet)]
        return shared

    def _is_hero(self, sheet: Report) -> bool:
        return not sheet["npc"] and sheet["name"] not in self._npcs

    def _is_seen(self, event: Report, entry: int, *, beside_a_hero: bool) -> bool:
        name = event["character"]
        if name is None or name in self._heroes:
            return True
        if name not in self._npcs:
            return beside_a_hero  # A pool, which may be the villains' own.
        debut = self._debuts.get(self._npcs[name])
        return bool(event["text"]) and event["type"] in _SEEN_AT_THE_TABLE and entry >= (debut or entry + 1)

    def _event(self, event: Report) -> Report:
        is_a_heros = event["character"] in self._heroes
        telltale = _TELLTALES.get(event["type"]) if event["character"] in self._npcs else None
        text = telltale.sub(r"\1", event["text"]) if telltale else event["text"]
        return {
            "type": event["type"],
            # A villain's present name may be one that the story has not given yet.
            "character": event["character"] if is_a_heros else None,
            "text": self._veil.over(text, any_case=event["type"] in _IN_THE_JUDGES_WORDS),
            # Even a hero's own detail may hold a villain's armor, rank or damage.
            "detail": None,
            "die": event["die"] if is_a_heros else None,
            "color": event["color"],
            "house_rules": event["house_rules"],
            "changes": [change for change in event["changes"] if is_a_heros and self._is_plain(change)],
        }

    def _is_plain(self, change: Report) -> bool:
        """Numbers only: a pending check, for one, carries the Strength of whoever caused it."""
        are_numbers = all(isinstance(change[side], int | None) for side in ("before", "after"))
        return are_numbers and self._veil.over(change["label"]) == change["label"]

    def _discreet(self, report: Report) -> Report:
        return {key: self._veiled(key, value) for key, value in report.items()}

    def _veiled(self, key: str, value: Any) -> Any:
        if key in _FIXED_WORDS:
            return value
        if key in _KEYED_BY_TEXT:
            return {self._veil.over(text): self._veiled("", each) for text, each in value.items()}
        if isinstance(value, dict):
            return self._discreet(value)
        if isinstance(value, list):
            return [self._veiled(key, item) for item in value]
        return self._veil.over(value) if isinstance(value, str) else value

    @cached_property
    def _everyone(self) -> dict[str, Values]:
        return lookup.everyone(self.views)

    @cached_property
    def _heroes(self) -> set[str]:
        return {NAME.of(values) for values in self.cast.values()}

    @cached_property
    def _npcs(self) -> dict[str, str]:
        """By name, each non-player character's stream."""
        return {NAME.of(values): stream for stream, values in self._everyone.items() if NPC.of(values)}

    @cached_property
    def _debuts(self) -> dict[str, int]:
        """By stream, the standing entry in which a non-player character first appeared in play."""
        standing = Standing.of(self.views)
        marks = ", ".join("?" * len(_PLAY))
        query = f"SELECT written, entry FROM named WHERE stream = ? AND command IN ({marks})"
        appearances = {
            stream: [row[1] for row in self.views.query(query, stream, *_PLAY) if standing.counts(*row)]
            for stream in self._npcs.values()
        }
        return {stream: min(entries) for stream, entries in appearances.items() if entries}

    @cached_property
    def _veil(self) -> Veil:
        unseen = set(self._npcs.values()) - self._debuts.keys()
        hidden = [name for stream in unseen for name in self._names_ever(stream)]
        known = [
            name
            for stream, values in self._everyone.items()
            if stream not in unseen
            for name in (NAME.of(values), *ALIAS.of(values))
        ]
        return Veil(hidden, [*known, *_GAME_TERMS])

    def _names_ever(self, stream: str) -> list[str]:
        """Reasons keep the words that they were written in, so a former name counts too."""
        values = self._everyone[stream]
        [(events,)] = self.views.query("SELECT version FROM sheets WHERE stream = ?", stream)
        former = [
            event.changes[NAME.key][0]
            for event in (self.book.store.events(stream) if events > 1 else ())
            if NAME.key in event.changes
        ]
        return [NAME.of(values), *ALIAS.of(values), *filter(None, former)]
