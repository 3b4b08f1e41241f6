"""The numbers on a sheet, by the names that `why` and `adjust` take."""

from typing import NamedTuple

from ledger.aggregates import character as sheet
from ledger.aggregates.fields import Field, Values
from ledger.aggregates.generation import POINTS_LEFT
from ledger.names import folded, match, same

Parts = tuple[tuple[Field[int], int], ...]
"""Fields, each with the weight with which it counts."""


class Figure(NamedTuple):
    label: str
    parts: Parts
    divisor: int = 1


MENTAL_HEALTH = Figure(
    "Mental Health", (*((sheet.ABILITY[ability], 1) for ability in sheet.MENTAL), (sheet.MENTAL_DAMAGE, -1))
)
REACTION = Figure(
    "Reaction",
    tuple(
        (field, sign * weight)
        for ability, weight in (("intuition", 3), ("agility", 2), ("psyche", 1))
        for field, sign in sheet.ability_parts(ability)
    ),
    divisor=10,
)

_FASERIP = {
    "health": sheet.HEALTH,
    "max-health": sheet.MAX_HEALTH,
    "karma": sheet.KARMA,
    "earned": sheet.EARNED,
    "fund": sheet.FUND,
    "study-fund": sheet.STUDY_FUND,
    "resources": sheet.RESOURCES,
    "popularity": sheet.POPULARITY,
    "civilian-popularity": sheet.CIVILIAN_POPULARITY,
}
_ICONS = {
    "stamina": sheet.STAMINA,
    "max-stamina": sheet.MAX_STAMINA,
    "determination": sheet.DETERMINATION,
    "starting-determination": sheet.STARTING_DETERMINATION,
    "earned": sheet.EARNED_DETERMINATION,
}
_AS_IN_JSON = {
    "health.max": "max-health",
    "stamina.max": "max-stamina",
    "karma.fund": "fund",
    "karma.earned": "earned",
    "points.left": "points",
}
_LEVELLED = (sheet.POWER, sheet.TALENT, sheet.CONTACT, sheet.SPECIALTY, sheet.QUIRK, sheet.FLAW)
_INITIALS = {ability[0]: ability for ability in sheet.FASERIP}


def trait_named(typed: str, values: Values, names: list[str], kind: str = "trait") -> str:
    """Match a trait's name. In the FASERIP games, the seven initials always mean the abilities."""
    if sheet.SYSTEM.of(values) != "icons" and folded(typed) in _INITIALS:
        return _INITIALS[folded(typed)]
    return match(typed, names, kind)


def figures(values: Values) -> dict[str, Figure]:
    is_icons = sheet.SYSTEM.of(values) == "icons"
    found = {
        ability: Figure(ability.title(), sheet.ability_parts(ability))
        for ability in sheet.abilities_of(values)
    }
    scores = {
        **(_ICONS if is_icons else _FASERIP),
        **({"points": POINTS_LEFT} if POINTS_LEFT.key in values else {}),
    }
    found |= {name: Figure(field.label, ((field, 1),)) for name, field in scores.items()}
    if not is_icons:
        found["mental-health"] = MENTAL_HEALTH
    if sheet.SYSTEM.of(values) == "uh":
        found["negative-health-used"] = Figure(sheet.NEGATIVE_DAMAGE.label, ((sheet.NEGATIVE_DAMAGE, 1),))
    for family in _LEVELLED:
        for name in family.of(values):
            key = name if same(name, found) is None else f"{family.prefix}:{name}"
            found[key] = Figure(name, ((family[name], 1),))
    return found


def figure(values: Values, typed: str) -> Figure:
    known = figures(values)
    name = _AS_IN_JSON.get(folded(typed), typed.removesuffix(".current"))
    # Only in full, so that `rea` still means Reason.
    if folded(name) == "reaction" and sheet.SYSTEM.of(values) != "icons":
        return REACTION
    prefix, colon, rest = name.partition(":")
    for family in _LEVELLED:
        if colon and folded(prefix) == family.prefix:
            member = match(rest, family.of(values), family.prefix)
            return Figure(member, ((family[member], 1),))
    return known[trait_named(name, values, list(known), "number on the sheet")]
