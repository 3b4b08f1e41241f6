"""The story in chapters, each with every sheet as it stood at every step."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from ledger.aggregates import campaign
from ledger.aggregates.character import NAME
from ledger.aggregates.fields import Values
from ledger.reports import Report
from ledger.reports.audience import Audience
from ledger.reports.story import Past
from ledger.web.cards import Card, Member
from ledger.web.panels import Panel

_LONGEST = 1000
"""Entries to a chapter, so that a campaign played without sessions still makes pages of a sane size."""


class Chapter(NamedTuple):
    """A session with whatever follows it, such as the next morning's awards; or what came before any."""

    title: str
    session: Report | None
    first: int
    last: int


def chapters_of(audience: Audience) -> list[Chapter]:
    sessions = audience.sessions()
    starts = [1, *(session["first"] for session in sessions), audience.position + 1]
    chapters = []
    for session, (start, end) in zip([None, *sessions], pairwise(starts), strict=True):
        title = session["title"] if session else "Prologue" if sessions else "The story so far"
        for part, first in enumerate(range(start, end, _LONGEST), 1):
            name = title if part == 1 else f"{title}, part {part}"
            chapters.append(Chapter(name, session, first, min(end, first + _LONGEST) - 1))
    return chapters


class Spell(NamedTuple):
    """One part of a card, and the step from which it stood so."""

    since: int
    part: object


@dataclass
class Reel:
    """One character's card through a chapter: under each part's name, its spells in order."""

    member: Member
    spells: dict[str, list[Spell]] = field(default_factory=dict)

    def show(self, step: int, card: Card) -> None:
        for name, part in card._asdict().items():
            spells = self.spells.setdefault(name, [])
            if not spells or spells[-1].part != part:
                spells.append(Spell(step, part))


class Replay(NamedTuple):
    chapter: Chapter
    panels: list[Panel]
    reels: list[Reel]


def replays_of(audience: Audience, chapters: Sequence[Chapter], cast: Sequence[Member]) -> Iterable[Replay]:
    """For chapters in order. Each shows every hero, and any others of the cast who take part in it."""
    past = Past(audience.book, chapters[0].first)
    entries, ending_at = (
        range(chapters[0].first, chapters[-1].last + 1),
        {each.last: each for each in chapters},
    )
    for entry in audience.book.tracker(entries, len(entries), "Replaying"):
        if chapter := ending_at.get(entry):
            yield _replay(audience, past, chapter, cast)


def _replay(audience: Audience, past: Past, chapter: Chapter, cast: Sequence[Member]) -> Replay:
    steps = audience.steps(chapter.first, chapter.last)
    named = names_in(steps)
    reels = [Reel(member) for member in cast if member.ink or member.name in named]
    _film(audience, past, steps, reels)
    return Replay(chapter, list(map(Panel.of, steps)), [reel for reel in reels if reel.spells])


def names_in(steps: Iterable[Report]) -> set[str]:
    return {event["character"] for step in steps for event in step["events"]}


def _film(audience: Audience, past: Past, steps: Sequence[Report], reels: Sequence[Reel]) -> None:
    filmed: dict[str, tuple[Values, Values]] = {}
    for at, step in enumerate(steps):
        rules = past.values(campaign.STREAM, step["entry"])
        for reel in reels:
            stream = reel.member.stream
            values = past.values(stream, step["entry"])
            if NAME.of(values) and filmed.get(stream) != (values, rules):
                filmed[stream] = dict(values), dict(rules)
                reel.show(at, Card.of(audience.sheet_from(values, rules)))
