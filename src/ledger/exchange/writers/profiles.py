"""A sheet as the profile that a reader would make of it, and the parts of a profile as text."""

import json
from collections.abc import Callable, Iterator, Set
from dataclasses import replace
from typing import TypeVar

from ledger.errors import Refusal
from ledger.exchange.entering import LISTS, OTHER_ORIGIN, REAL_NAME
from ledger.exchange.readers.findings import Findings, Profile, Trait
from ledger.exchange.readers.vocabulary import FASERIP, ICONS, STORY
from ledger.reports import Report
from rules.faserip.ranks import Rank

T = TypeVar("T")

_Particulars = tuple[dict[str, int | None], dict[str, list[Trait]]]
"""The figures and the lists that are one game's own."""

_HEADINGS = dict.fromkeys(STORY.values())

KEYS = (
    *("system", "role", "origin", "identity", "real_name", "code"),
    *dict.fromkeys((*FASERIP.abilities, *ICONS.abilities)),
    *("health", "current_health", "karma", "fund", "resources", "popularity", "civilian_popularity"),
    *("determination", "current_determination", "powers", *LISTS, *_HEADINGS),
)
"""All that a profile can say besides its name, in the order in which it is written."""


def has_abilities(sheet: Report) -> bool:
    return len(sheet["abilities"]) == len((ICONS if sheet["system"] == "icons" else FASERIP).abilities)


def profile_of(sheet: Report) -> Profile:
    details = sheet["details"]
    facts = {
        "role": "NPC" if sheet["npc"] else None,
        "origin": sheet["origin"] or details.get(OTHER_ORIGIN),
        "identity": sheet["identity"],
        "real_name": details.get(REAL_NAME),
        "code": sheet.get("code"),
        **{heading: details.get(heading) for heading in _HEADINGS},
    }
    is_icons = sheet["system"] == "icons"
    figures, traits = _icons(sheet) if is_icons else _faserip(sheet)
    number = "level" if is_icons else "number"
    traits = {"powers": [Trait(each["name"], each[number] or None) for each in sheet["powers"]], **traits}
    return Profile(
        line=0,
        name=sheet["name"],
        system=sheet["system"],
        abilities={name: ability[number] for name, ability in sheet["abilities"].items()},
        figures={key: figure for key, figure in figures.items() if figure is not None},
        facts={key: " ".join(text.split()) for key, text in facts.items() if text},
        traits={key: each for key, each in traits.items() if each},
    )


def _faserip(sheet: Report) -> _Particulars:
    figures = {
        "health": sheet["health"]["max"],
        "current_health": _unless_full(sheet["health"], "max"),
        "karma": sheet["karma"]["current"],
        "fund": sheet["karma"]["fund"] or None,
        "resources": sheet["resources"]["number"],
        "popularity": sheet["popularity"],
        "civilian_popularity": sheet["civilian_popularity"],
    }
    levels = {
        key: {each["name"]: each["level"] for each in sheet[key]} for key in ("talents", "quirks", "flaws")
    }
    levels["contacts"] = sheet["contact_levels"]
    traits = {
        key: [Trait(name, level if level > 1 else None) for name, level in each.items()]
        for key, each in levels.items()
    }
    return figures, traits


def _icons(sheet: Report) -> _Particulars:
    figures = {
        "health": sheet["stamina"]["max"],
        "current_health": _unless_full(sheet["stamina"], "max"),
        "determination": sheet["determination"]["starting"],
        "current_determination": _unless_full(sheet["determination"], "starting"),
    }
    traits = {
        "specialties": [Trait(each["name"], each["level"]) for each in sheet["specialties"]],
        **{key: [Trait(name) for name in sheet[key]] for key in ("qualities", "challenges")},
    }
    return figures, traits


def _unless_full(track: dict[str, int], full: str) -> int | None:
    return None if track["current"] == track[full] else track["current"]


def label_of(key: str, *, icons: bool = False) -> str:
    label = {"code": "Karma Code", "fund": "Advancement Fund"}.get(key) or key.replace("_", " ").title()
    return label.replace("Health", "Stamina") if icons else label


def rating(profile: Profile, number: int) -> str:
    return str(number) if profile.system == "icons" else f"{Rank.of(number).word} ({number})"


def items(profile: Profile, key: str, quote: Set[str]) -> Iterator[str]:
    """One of a profile's lists, a trait at a time."""
    for name, number in profile.traits[key]:
        text = written(name, quote)
        if number is None:
            yield text
        else:
            yield f"{text}: {rating(profile, number)}" if key == "powers" else f"{text} ({number})"


def written(text: str, quote: Set[str]) -> str:
    """In quotes, nothing in a name can be taken for a rank, a label or the end of an item."""
    return json.dumps(text, ensure_ascii=False) if text in quote else text


def plainest(profile: Profile, write: Callable[[Profile, Set[str]], T], read: Callable[[T], Findings]) -> T:
    """Quote nothing if that reads back right; else what was misread, like `Amazing Luck`; else all."""
    quote: set[str] = set()
    for _ in range(2):
        attempt = write(profile, quote)
        try:
            found = [replace(each, line=0, warnings=()) for each in read(attempt).profiles]
        except Refusal:
            break
        if found == [profile]:
            return attempt
        quote = _texts(profile).difference(*map(_texts, found))
    return write(profile, _texts(profile))


def _texts(profile: Profile) -> set[str]:
    names = (trait.name for traits in profile.traits.values() for trait in traits)
    return {profile.name, *profile.facts.values(), *names}
