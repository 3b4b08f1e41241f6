"""From what a file says to what the ledger can hold. What has no place on a sheet is named in a warning."""

import re
from typing import Any

from ledger.aggregates.character import DETERMINATION, KARMA
from ledger.exchange.readers.contents import LogRow, ParsedCharacter, Trait
from ledger.exchange.readers.vocabulary import NPC_ROLES, PHRASES, ROLES, STORY, letters
from ledger.exchange.remarks import Remark
from ledger.games import game_for
from ledger.games.faserip.sheet import CODES
from ledger.games.game import Game
from ledger.games.shared.vocabulary import IDENTITIES
from ledger.inputs import LONGEST_NAME, LONGEST_TEXT
from ledger.names import folded, same
from ledger.requests.import_ import LineKind, LogLine, ReadyMade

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
"""Each list of a character, but for the powers, and the kind of trait in it."""

FIGURES = {
    KARMA: ("health", "current_health", "karma", "fund", "resources", "popularity", "civilian_popularity"),
    DETERMINATION: ("health", "current_health", "determination", "current_determination"),
}
"""The numbers that a sheet has, by its game's currency."""

_OTHER_ORIGINS = {
    **dict.fromkeys(("normalhuman", "human", "normalfolks"), "normal"),
    **dict.fromkeys(("hitech", "hightech", "hightechnology"), "hi-tech"),
}
_YES = ("yes", "y", "true", "x", "1", "npc")
_NO = ("no", "n", "false", "0", "pc")

_NOT_AN_AWARD = re.compile(r"adjust|correction|transfer|refund|pool|\bfund\b|opening|starting|initial")
_ADVANCEMENT = re.compile(r"advanc|addition|improve|\braise")
_SPENDING = re.compile(r"spen[dt]|\broll|stunt|\bfeat\b")


def ready_made(parsed: ParsedCharacter, name: str, system: str, *, npc: bool) -> ReadyMade:
    """Its doubts are added to `parsed.warnings`. It is hidden if nothing says whose side it is on."""
    facts, game = parsed.facts, game_for(system)
    role, is_npc = letters(facts.get("role", "")), letters(facts.get("npc", ""))
    return ReadyMade(
        name=name,
        system=system,
        abilities=tuple(parsed.abilities.values()),
        npc=npc or role in NPC_ROLES or is_npc in _YES,
        hidden=not (npc or role in ROLES or is_npc in (*_YES, *_NO)),
        history=tuple(map(log_line, parsed.history)),
        **_figures(parsed, game),
        **_facts(parsed, game),
        **_traits(parsed, game),
    )


def _figures(parsed: ParsedCharacter, game: Game) -> dict[str, Any]:
    figures = {}
    for key, number in parsed.figures.items():
        if key in FIGURES[game.currency]:
            figures["karma" if key == game.currency.key else key] = number
        else:
            parsed.warnings.append(
                Remark("no-place", game=game.title, what=key.replace("_", " ").title(), text="")
            )
    return figures


def _facts(parsed: ParsedCharacter, game: Game) -> dict[str, Any]:
    """A fact that is not one of the game's own choices is kept as free text."""
    facts, chosen = dict(parsed.facts), {}
    choices = {"origin": game.origins, "identity": IDENTITIES, "code": CODES if game.sheet.code_named else ()}
    for key, words in choices.items():
        text = facts.get(key, "")
        if word := same(_OTHER_ORIGINS.get(letters(text), text), words):
            chosen[key] = word
            del facts[key]
    if "code" in facts:
        parsed.warnings.append(Remark("no-place", game=game.title, what="Karma code", text=facts["code"]))
    details = {
        REAL_NAME: facts.get("real_name") or facts.get("identity"),
        OTHER_ORIGIN: facts.get("origin"),
        **{heading: facts.get(heading) for heading in STORY.values()},
    }
    kept = {heading: _cut(text, LONGEST_TEXT, parsed.warnings) for heading, text in details.items() if text}
    return {**chosen, "details": kept}


def _traits(parsed: ParsedCharacter, game: Game) -> dict[str, Any]:
    powers = _distinct(parsed.traits.get("powers", []), parsed.warnings)
    lists: dict[str, Any] = {"powers": {name: number or 0 for name, number in powers}}
    for key, kind in LISTS.items():
        traits = parsed.traits.get(key, [])
        if highest := game.highest_levels.get(kind):
            levels = dict(_distinct([_levelled(each, highest) for each in traits], parsed.warnings))
            lists[key] = tuple(levels) if key in PHRASES else levels
        elif traits:
            names = ", ".join(trait.name for trait in traits)
            parsed.warnings.append(Remark("no-place", game=game.title, what=key, text=names))
    return lists


def _distinct(traits: list[Trait], warnings: list[Remark]) -> list[Trait]:
    """A sheet has one trait of a name: the first that has a number."""
    kept: dict[str, Trait] = {}
    for trait in traits:
        name = _cut(" ".join(trait.name.split()), LONGEST_NAME, warnings)
        first = kept.get(folded(name))
        if first is None or first.number is None:
            kept[folded(name)] = Trait(name, trait.number)
        elif trait.number not in (None, first.number):
            warnings.append(Remark("trait-repeated", trait=name, first=first.number, second=trait.number))
    return [trait for trait in kept.values() if trait.name]


def _cut(text: str, longest: int, warnings: list[Remark]) -> str:
    if len(text) > longest:
        warnings.append(Remark("text-cut", text=text, most=longest))
    return text[:longest]


def _levelled(trait: Trait, highest: int) -> Trait:
    """A number that can't be a level in this game is part of the name."""
    if trait.number is None or 1 <= trait.number <= highest:
        return Trait(trait.name, trait.number or 1)
    return Trait(f"{trait.name} ({trait.number})", 1)


def log_line(row: LogRow) -> LogLine:
    """A statement sorts and filters by real dates, so one such as `last week` goes with the reason."""
    reason = row.why or "No reason given"
    return LogLine(
        amount=row.amount,
        kind=_kind(row),
        reason=f"{reason} ({row.real_date})" if row.real_date and not row.is_dated else reason,
        real_date=row.real_date if row.is_dated else None,
        game_date=row.game_date or None,
        character=row.character or None,
    )


def _kind(row: LogRow) -> LineKind:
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
