"""The words that say what an attack is made of, and so which defenses answer it."""

import re

_SPELLINGS = {
    "fire": "heat flame flames",
    "cold": "frost",
    "electricity": "electric electrical lightning",
    "radiation": "radioactivity",
    "corrosive": "corrosives corrosion acid acids",
    "sound": "sonic sonics",
    "light": "laser lasers",
    "darkforce": "darkness",
    "magic": "magical mystic mystical sorcery",
    "mental": "psionic psionics psychic mind",
    "emotion": "emotions emotional",
    "poison": "poisons toxin toxins venom",
    "disease": "diseases",
    "physical": "kinetic",
    "sight": "vision eyes",
    "hearing": "ears",
}
_MEANS = {word: element for element, words in _SPELLINGS.items() for word in words.split()}
_FILLERS = {"and", "or", "all", "to", "vs", "versus", "against", "from", "of", "attack", "attacks", "damage"}

ENERGIES = frozenset({"fire", "cold", "electricity", "radiation", "corrosive", "sound", "light", "darkforce"})
ELEMENTS = ENERGIES | {"magic", "mental"}
SENSES = frozenset({"sight", "hearing"})
SAVED_AGAINST = {
    "poison": ("endurance:poison",),
    "disease": ("endurance:disease",),
    "emotion": ("intuition:emotion", "intuition:illusion"),
    "mental": ("psyche:mental",),
    "magic": ("psyche:magic",),
}
"""A Resistance to one of these is rolled in place of an ability."""
_OF_THE_MIND = {"mental", "emotion", "illusion"}


def elements_in(text: str | None) -> frozenset[str]:
    """`Fire and Heat` is fire. Any word of the Judge's own is an element too."""
    words = re.findall(r"[^\W_]+", (text or "").casefold())
    return frozenset(_MEANS.get(word, word) for word in words if word not in _FILLERS)


def is_of_the_mind(elements: frozenset[str]) -> bool:
    return bool(elements & _OF_THE_MIND)


def senses_struck(elements: frozenset[str], condition: str = "") -> set[str]:
    struck = {"sight": "light" in elements or condition == "blinded", "hearing": "sound" in elements}
    return {sense for sense, is_struck in struck.items() if is_struck}


def contest_tags(elements: frozenset[str], condition: str) -> frozenset[str]:
    """All that a defense against an effect with a save may answer to."""
    if "magic" in elements:
        return elements - {"mental"}
    harm = "mental" if is_of_the_mind(elements) else "energy" if elements & ENERGIES else "physical"
    return elements | {harm} | senses_struck(elements, condition)
