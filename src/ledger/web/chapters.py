"""The story in chapters, each with every sheet as it stood at every step."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from ledger.aggregates import campaign
from ledger.aggregates.character import NAME
from ledger.aggregates.fields import Values
from ledger.reports.as_corrected import CorrectedSheets
from ledger.reports.knowledge import Knowledge
from ledger.reports.sessions import SessionReport, session_report
from ledger.reports.sheets import sheet_of
from ledger.reports.story import StoryEntry, story_entries
from ledger.web.cards import Card, Member
from ledger.web.panels import Panel

_LONGEST = 1000
"""Entries to a chapter, so that a campaign played without sessions still makes pages of a sane size."""


class Chapter(NamedTuple):
    """A session with whatever follows it, such as the next morning's awards; or what came before any."""

    title: str
    session: SessionReport | None
    first: int
    last: int


def chapters_of(known: Knowledge) -> list[Chapter]:
    sessions = [session_report(known, each) for each in known.calendar.sessions]
    starts = [1, *(session["first"] for session in sessions), known.position + 1]
    chapters = []
    for session, (start, end) in zip([None, *sessions], pairwise(starts), strict=True):
        title = session["title"] if session else "Prologue" if sessions else "The story so far"
        for part, first in enumerate(range(start, end, _LONGEST), 1):
            name = title if part == 1 else f"{title}, part {part}"
            chapters.append(Chapter(name, session, first, min(end, first + _LONGEST) - 1))
    return chapters


class Version(NamedTuple):
    """One part of a card, and the step from which it stood so."""

    since: int
    part: object


@dataclass
class CardHistory:
    """One character's card through a chapter: under each part's name, its versions in order."""

    member: Member
    parts: dict[str, list[Version]] = field(default_factory=dict)

    def add(self, step: int, card: Card) -> None:
        for name, part in card._asdict().items():
            versions = self.parts.setdefault(name, [])
            if not versions or versions[-1].part != part:
                versions.append(Version(step, part))


class Replay(NamedTuple):
    chapter: Chapter
    panels: list[Panel]
    cards: list[CardHistory]


def replays_of(known: Knowledge, chapters: Sequence[Chapter], cast: Sequence[Member]) -> Iterable[Replay]:
    """For chapters in order. Each shows every hero, and any others of the cast who take part in it."""
    past, ending_at = CorrectedSheets(known, chapters[0].first), {each.last: each for each in chapters}
    entries = range(chapters[0].first, chapters[-1].last + 1)
    for entry in known.tracker(entries, len(entries), "Replaying"):
        if chapter := ending_at.get(entry):
            yield _replay(known, past, chapter, cast)


def steps_between(known: Knowledge, first: int, last: int) -> list[StoryEntry]:
    return story_entries(known, max(1, first), last, secrets=known.is_judge)


def taking_part(steps: Iterable[StoryEntry]) -> set[str | None]:
    return {event["stream"] for step in steps for event in step["events"]}


def _replay(known: Knowledge, past: CorrectedSheets, chapter: Chapter, cast: Sequence[Member]) -> Replay:
    steps = steps_between(known, chapter.first, chapter.last)
    streams = taking_part(steps)
    cards = {each.stream: CardHistory(each) for each in cast if each.ink or each.stream in streams}
    last_seen: dict[str, tuple[Values, Values]] = {}
    for at, step in enumerate(steps):
        rules = past.values_at(campaign.STREAM, step["entry"])
        for stream, card in cards.items():
            values = past.values_at(stream, step["entry"])
            if NAME.of(values) and last_seen.get(stream) != (values, rules):
                last_seen[stream] = dict(values), dict(rules)
                card.add(at, Card.of(sheet_of(known, values, rules)))
    return Replay(chapter, list(map(Panel.of, steps)), [card for card in cards.values() if card.parts])
