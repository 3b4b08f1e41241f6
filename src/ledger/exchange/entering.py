"""From what a file says to what the ledger can hold. What has no place on a sheet is named in a warning."""

import re
from typing import Any

from ledger.exchange.readers.findings import KarmaRow, Profile, Trait, quoted
from ledger.exchange.readers.vocabulary import NPC_ROLES, STORY, letters
from ledger.games import game_for
from ledger.games.faserip.sheet import CODES
from ledger.games.shared.vocabulary import IDENTITIES
from ledger.inputs import LONGEST_NAME, LONGEST_TEXT
from ledger.names import folded, same
from ledger.requests.import_ import LineKind, LogLine, ReadyMade

PLACEHOLDER = "Unnamed"
REAL_NAME, OTHER_ORIGIN = "real name", "other origin"

LISTS = {
    "talents": "talent",
    "contacts": "contact",
    "quirks": "quirk",
    "flaws": "flaw",
    "specialties": "specialty",
    "qualities": "quality",
    "challenges": "challenge",
}
"""Each list of a profile, but for the powers, and the kind of trait in it."""

_HEALTH = {"health": "health", "current_health": "current_health"}
_ICONS_FIGURES = {**_HEALTH, "determination": "karma", "current_determination": "current_determination"}
_FASERIP_FIGURES = {
    **_HEALTH,
    **{key: key for key in ("karma", "fund", "resources", "popularity", "civilian_popularity")},
}
_OTHER_ORIGINS = {
    **dict.fromkeys(("normalhuman", "human", "normalfolks"), "normal"),
    **dict.fromkeys(("hitech", "hightech", "hightechnology"), "hi-tech"),
}
_YES = ("yes", "y", "true", "x", "1", "npc")

_NOT_AN_AWARD = re.compile(r"adjust|correction|transfer|refund|pool|\bfund\b|opening|starting|initial")
_ADVANCEMENT = re.compile(r"advanc|addition|improve|\braise")
_SPENDING = re.compile(r"spen[dt]|\broll|stunt|\bfeat\b")


class Entering:
    """One profile on its way in. Its `warnings` grow as `newcomer` is made."""

    def __init__(self, profile: Profile, system: str) -> None:
        """`system` is for a FASERIP profile that names no game."""
        self._profile, self._system = profile, profile.system or system
        self._title = game_for(self._system).title
        self.warnings = list(profile.warnings)

    def newcomer(self, name: str, *, npc: bool) -> ReadyMade:
        facts = self._profile.facts
        return ReadyMade(
            name=name,
            system=self._system,
            abilities=tuple(self._profile.abilities.values()),
            npc=npc or letters(facts.get("role", "")) in NPC_ROLES or letters(facts.get("npc", "")) in _YES,
            history=tuple(log_line(row, None) for row in self._profile.history),
            **self._figures(),
            **self._facts(),
            **self._traits(),
        )

    def _figures(self) -> dict[str, Any]:
        fields = _ICONS_FIGURES if self._system == "icons" else _FASERIP_FIGURES
        figures = self._profile.figures
        for key in figures:
            if key not in fields:
                self._leave_out(key.replace("_", " ").title())
        return {field: figures[key] for key, field in fields.items() if key in figures}

    def _facts(self) -> dict[str, Any]:
        """A fact that is not one of the game's own choices is kept as free text."""
        facts = dict(self._profile.facts)
        choices = {
            "origin": game_for(self._system).origins,
            "identity": IDENTITIES,
            "code": () if self._system == "icons" else CODES,
        }
        chosen = {}
        for key, words in choices.items():
            text = facts.get(key, "")
            if word := same(_OTHER_ORIGINS.get(letters(text), text), words):
                chosen[key] = word
                del facts[key]
        details = {
            REAL_NAME: facts.get("real_name") or facts.get("identity"),
            OTHER_ORIGIN: facts.get("origin"),
            **{heading: facts.get(heading) for heading in dict.fromkeys(STORY.values())},
        }
        if "code" in facts:
            self._leave_out(f"Karma code {quoted(facts['code'])}")
        kept = {heading: self._cut(text, LONGEST_TEXT) for heading, text in details.items() if text}
        return {**chosen, "details": kept}

    def _traits(self) -> dict[str, Any]:
        traits = self._profile.traits
        powers = self._distinct(traits.get("powers", []))
        lists: dict[str, Any] = {"powers": {name: number or 0 for name, number in powers}}
        for key, kind in LISTS.items():
            highest = game_for(self._system).highest_levels.get(kind)
            if highest:
                levels = dict(self._distinct([_levelled(each, highest) for each in traits.get(key, [])]))
                lists[key] = tuple(levels) if kind in ("quality", "challenge") else levels
            elif key in traits:
                self._leave_out(f"{key} ({quoted(', '.join(trait.name for trait in traits[key]))})")
        return lists

    def _distinct(self, traits: list[Trait]) -> list[Trait]:
        """A sheet has one trait of a name: the first that has a number."""
        kept: dict[str, Trait] = {}
        for trait in traits:
            name = self._cut(" ".join(trait.name.split()), LONGEST_NAME)
            first = kept.get(folded(name))
            if first is None or first.number is None:
                kept[folded(name)] = Trait(name, trait.number)
            elif trait.number not in (None, first.number):
                self.warnings.append(
                    f"{name} is given as {first.number} and {trait.number}; the first was kept"
                )
        return [trait for trait in kept.values() if trait.name]

    def _cut(self, text: str, longest: int) -> str:
        if len(text) > longest:
            self.warnings.append(f"{quoted(text)} was cut to {longest:,} characters")
        return text[:longest]

    def _leave_out(self, what: str) -> None:
        self.warnings.append(f"{self._title} has no place for the {what}, so that was left out")


def _levelled(trait: Trait, highest: int) -> Trait:
    """A number that can't be a level in this game is part of the name."""
    if trait.number is None or 1 <= trait.number <= highest:
        return Trait(trait.name, trait.number or 1)
    return Trait(f"{trait.name} ({trait.number})", 1)


def log_line(row: KarmaRow, character: str | None) -> LogLine:
    """A statement sorts and filters by real dates, so one such as `last week` goes with the reason."""
    reason = row.why or "No reason given"
    return LogLine(
        amount=row.amount,
        kind=_kind(row),
        reason=f"{reason} ({row.real_date})" if row.real_date and not row.is_dated else reason,
        real_date=row.real_date if row.is_dated else None,
        game_date=row.game_date or None,
        character=character,
    )


def _kind(row: KarmaRow) -> LineKind:
    """The log's own type decides, and its reason only where it has none. The sign always holds."""
    if row.is_opening:
        return "opening"
    kind = row.kind.casefold()
    if _NOT_AN_AWARD.search(kind):
        return "adjustment"
    if row.amount >= 0:
        return "earned"
    words = kind or row.why.casefold()
    return "advancement" if _ADVANCEMENT.search(words) else "spent" if _SPENDING.search(words) else "lost"
