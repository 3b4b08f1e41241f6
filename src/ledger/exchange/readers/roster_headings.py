"""What the headings of a roster mean."""

import re

from ledger.exchange.readers.vocabulary import (
    FACTS,
    FIGURES,
    GAMES,
    ICONS,
    LISTS,
    SECOND_MEANINGS,
    STORY,
    Game,
    letters,
)

ALL_ABILITIES = "abilities"
POWER_RANK = "power rank"
_MEANINGS = {letters(label): key for label, key in (FIGURES | FACTS | LISTS | STORY).items()} | {
    "faserip": ALL_ABILITIES,
    "form": "origin",
    "physicalform": "origin",
}
_ABILITY_LABELS = {game: {letters(label): key for label, key in game.labels.items()} for game in GAMES}
_QUALIFIER = re.compile(
    r"\((?!max|current|roll|dice|d100|page)[^()]*\)|\b(?:rank|number|num|no|value|val|score|level)\b"
)


def keys_of(headings: list[str], game: Game) -> list[str]:
    keys: list[str] = []
    seen: set[str] = set()
    labels = [letters(_QUALIFIER.sub("", text[:100].casefold().replace("_", " "))) for text in headings]
    for place, label in enumerate(labels):
        key = _ABILITY_LABELS[game].get(label) or _MEANINGS.get(label, "")
        unnumbered = label.rstrip("0123456789")
        if _MEANINGS.get(unnumbered) in LISTS.values():  # Power 1, Power 2
            key = _MEANINGS[unnumbered]
        if keys and keys[-1] in LISTS.values() and _gives_a_rank(headings[place], label, labels[place - 1]):
            is_one_power = labels[place - 1].rstrip("0123456789") == "power"
            key = POWER_RANK if is_one_power else ""
        if key in seen and label in SECOND_MEANINGS and "health" in seen and game is not ICONS:
            key = SECOND_MEANINGS[label]
        keys.append(key)
        seen.add(key)
    _share_with_neighbors(keys, labels, game)
    if "name" in map(letters, headings):  # It wins over Hero, Character and the like.
        return [
            "" if key == "name" != letters(text) else key for key, text in zip(keys, headings, strict=True)
        ]
    return keys


def _gives_a_rank(heading: str, label: str, label_before: str) -> bool:
    """Whether this is `Rank`, `Rank 1` or `Power 1 Rank`, after `Power 1`."""
    is_about_it = label == label_before or not label.rstrip("0123456789")
    return is_about_it and re.search(r"rank|level", heading, re.IGNORECASE) is not None


def _share_with_neighbors(keys: list[str], labels: list[str], game: Game) -> None:
    """Where the abilities each have a blank or `#` heading beside them, that column has their numbers."""
    spare = {place for place, label in enumerate(labels) if not label and not keys[place]}
    abilities = [place for place, key in enumerate(keys) if key in game.abilities]
    before, after = (sum(place + step in spare for place in abilities) for step in (-1, 1))
    if max(before, after) > 1:
        step = -1 if before > after else 1
        for place in [place for place, key in enumerate(keys) if key in (*game.abilities, "resources")]:
            if place + step in spare:
                keys[place + step] = keys[place]
