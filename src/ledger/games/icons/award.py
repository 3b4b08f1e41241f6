"""Determination earned, or taken away."""

import re
from typing import NamedTuple

from ledger.aggregates.character import CHALLENGE, DETERMINATION, EARNED_DETERMINATION, QUALITY
from ledger.aggregates.events.karma import DeterminationChanged
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.icons.determination import require_a_hero
from ledger.names import match
from ledger.requests.award import Award
from rules.icons import settings

_DEEDS = {
    "compel": "when {} is compelled",
    "impose": "when {} is imposed",
    "advantage": "for {} that a villain has",
}
_UNNAMED = {"compel": "an aspect", "impose": "a temporary aspect", "advantage": "an advantage"}
_HOW = "In Icons an award is a number of points, compel=ASPECT, impose=TEXT or advantage=TEXT."


class Gain(NamedTuple):
    points: int
    cause: str = ""


def award(draft: Draft, heroes: list[Character], request: Award) -> None:
    for hero in heroes:
        require_a_hero(draft, hero)
        for deed in request.deeds:
            gain = gain_for(draft, hero, deed)
            if request.split and gain.points % len(heroes):
                raise Refusal(
                    f"{gain.points} won't split evenly among {len(heroes)}. Award each their share."
                )
            share = gain.points // len(heroes) if request.split else gain.points
            change_determination(draft, hero, gain._replace(points=share))


def gain_for(draft: Draft, hero: Character, deed: str) -> Gain:
    if re.fullmatch(r"[+-]?[0-9]{1,6}", deed):
        if not int(deed):
            raise Refusal("An award of 0 changes nothing. `hero note` records a line of story.")
        return Gain(int(deed))
    if not deed[0].isalpha():
        raise Refusal(f"'{deed}' is not a number of points of Determination. {_HOW}")
    typed, _, about = (part.strip() for part in deed.partition("="))
    kind = match(typed, _DEEDS, "way to earn Determination", _HOW)
    if about and kind == "compel":
        about = _aspect(hero, about)
    cause = _DEEDS[kind].format(f'"{about}"' if about else _UNNAMED[kind])
    return Gain(draft.rules.number(settings.COMPEL_AWARD), f" {cause}")


def _aspect(hero: Character, typed: str) -> str:
    families = {name: family for family in (QUALITY, CHALLENGE) for name in hero.peek_all(family)}
    hint = "For one that is not on the sheet, type impose=TEXT."
    aspect = match(typed, families, f"aspect of {hero.name}", hint)
    hero.has(families[aspect][aspect])
    return aspect


def change_determination(draft: Draft, hero: Character, gain: Gain) -> None:
    points, cause = gain
    hero.add(DETERMINATION, points, floor=0)
    if points > 0:
        hero.add(EARNED_DETERMINATION, points)
    verb, kind = ("earns", "earned") if points > 0 else ("loses", "lost")
    text = f"{hero.name} {verb} Determination{cause}."
    draft.record(hero, DeterminationChanged(text=text, amount=points, kind=kind))
