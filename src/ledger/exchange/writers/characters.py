"""A sheet as the character that a reader would make of it, and the parts of that as text."""

import json
from collections.abc import Callable, Set
from contextlib import suppress
from typing import Any, TypeVar

from ledger.errors import Refusal
from ledger.exchange.readers.contents import Contents, ParsedCharacter, Trait
from ledger.exchange.readers.vocabulary import NOTATIONS, STORY
from ledger.exchange.ready_made import FIGURES, LISTS, OTHER_ORIGIN, REAL_NAME
from ledger.games import game_for
from rules.faserip.ranks import Rank

T = TypeVar("T")

KEYS = tuple(
    dict.fromkeys(
        [
            *("system", "role", "origin", "identity", "real_name", "code"),
            *(ability for notation in NOTATIONS for ability in notation.abilities),
            *(figure for figures in FIGURES.values() for figure in figures),
            *("powers", *LISTS, *STORY.values()),
        ]
    )
)
"""All that can be said of a character besides the name, in the order in which it is written."""


def character_of(sheet: Any) -> ParsedCharacter:
    game, details = game_for(sheet["system"]), sheet["details"]
    facts = {
        "role": "NPC" if sheet["npc"] else "Hero",
        "origin": sheet["origin"] or details.get(OTHER_ORIGIN),
        "identity": sheet["identity"],
        "real_name": details.get(REAL_NAME),
        "code": sheet.get("code"),
        **{heading: details.get(heading) for heading in STORY.values()},
    }
    karma = sheet.get("karma", {})
    figures = {
        **_full_and_current("health", sheet[game.vitality.key], "max"),
        "karma": karma.get("current"),
        "fund": karma.get("fund") or None,
        "resources": sheet.get("resources", {}).get("number"),
        **{key: sheet.get(key) for key in ("popularity", "civilian_popularity")},
        **_full_and_current("determination", sheet.get("determination", {}), "starting"),
    }
    number = "number" if game.ranked else "level"
    traits = {"powers": [Trait(each["name"], each[number] or None) for each in sheet["powers"]]}
    traits |= {key: [_trait(each, key) for each in sheet.get(key, ())] for key in LISTS if key != "contacts"}
    traits["contacts"] = [
        Trait(name, n if n > 1 else None) for name, n in sheet.get("contact_levels", {}).items()
    ]
    return ParsedCharacter(
        name=sheet["name"],
        system=sheet["system"],
        abilities={name: ability[number] for name, ability in sheet["abilities"].items()},
        figures={key: figure for key, figure in figures.items() if figure is not None},
        facts={key: " ".join(text.split()) for key, text in facts.items() if text},
        traits={key: each for key, each in traits.items() if each},
    )


def _full_and_current(key: str, track: dict[str, int], full: str) -> dict[str, int | None]:
    return {
        key: track.get(full),
        f"current_{key}": None if track.get("current") == track.get(full) else track["current"],
    }


def _trait(listed: Any, key: str) -> Trait:
    """Only a specialty is given a level of 1."""
    if isinstance(listed, str):
        return Trait(listed)
    return Trait(listed["name"], listed["level"] if listed["level"] > 1 or key == "specialties" else None)


def label_of(key: str) -> str:
    return {"code": "Karma Code", "fund": "Advancement Fund"}.get(key) or key.replace("_", " ").title()


def numbers_of(character: ParsedCharacter) -> dict[str, str | int]:
    """The abilities and figures, each with its rank if it has one."""
    numbers = character.abilities | character.figures
    return {
        key: _rated(character, n) if key in (*character.abilities, "resources") else n
        for key, n in numbers.items()
    }


def items_of(character: ParsedCharacter, key: str, quote: Set[str]) -> list[str]:
    """One of the lists, a trait at a time."""

    def rating(number: int) -> str:
        return f": {_rated(character, number)}" if key == "powers" else f" ({number})"

    return [
        written(name, quote) + (rating(number) if number else "") for name, number in character.traits[key]
    ]


def _rated(character: ParsedCharacter, number: int) -> str | int:
    is_ranked = character.system and game_for(character.system).ranked
    return f"{Rank.of(number).word} ({number})" if is_ranked else number


def written(text: str, quote: Set[str]) -> str:
    """In quotes, nothing in a name can be taken for a rank, a label or the end of an item."""
    return json.dumps(text, ensure_ascii=False) if text in quote else text


def plainest(
    character: ParsedCharacter, write: Callable[[ParsedCharacter, Set[str]], T], read: Callable[[T], Contents]
) -> T:
    """Quote nothing if that reads back right; else what was misread, like `Amazing Luck`; else all."""
    quote: set[str] = set()
    with suppress(Refusal):
        for _ in range(2):
            found = read(attempt := write(character, quote)).characters
            if found == [character]:
                return attempt
            quote = _texts(character).difference(*map(_texts, found))
    return write(character, _texts(character))


def _texts(character: ParsedCharacter) -> set[str]:
    names = (trait.name for traits in character.traits.values() for trait in traits)
    return {character.name, *character.facts.values(), *names}
