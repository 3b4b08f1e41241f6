"""Improvements. The game has no experience points: the Game Master approves each, or awards a milestone."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ledger.aggregates import character as sheet
from ledger.aggregates.events.karma import TraitAdvanced
from ledger.aggregates.fields import Family, Field
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.icons import sheet as icons
from ledger.games.icons.flags import refuse_all_but
from ledger.games.shared import conditions
from ledger.games.shared.typed_traits import Trait, trait_in
from ledger.games.shared.vocabulary import check_level
from ledger.names import UnknownName, match, same
from ledger.requests.advance import Advance
from rules.icons import settings
from rules.icons.milestones import MILESTONES, MILESTONES_IN_ORDER, Improvement, check_allowed
from rules.icons.scores import HIGHEST_LEVEL, HIGHEST_SPECIALTY

MILESTONE_TAKEN = sheet.TALLY["milestone"]
"""Present from a milestone's improvement until the next session starts."""

_ALWAYS = ("name", "trait", "milestone")
_DETERMINATION = "determination"
_MOST_DETERMINATION = 99
_ONE_LEVEL = (
    Improvement.ABILITY,
    Improvement.ABILITY_MOVE,
    Improvement.POWER,
    Improvement.SPECIALTY,
    Improvement.DETERMINATION,
)


class _Gain(NamedTuple):
    improvement: Improvement
    trait: str
    old: int | None
    new: int
    deed: str
    """Reads on from the hero's name."""


def advance(draft: Draft, hero: Character, request: Advance) -> None:
    conditions.refuse_if_dead(hero)
    trait = trait_in(request.trait, _WAYS) if ":" in request.trait else _on_the_sheet(hero, request.trait)
    formula = _formula(draft, hero)
    gain = _WAYS[trait.kind](draft, hero, trait, request)
    if shift := _formula(draft, hero) - formula:
        hero.add(sheet.STARTING_DETERMINATION, shift, floor=1)
    detail = _take_milestone(draft, hero, gain, request.milestone) if request.milestone else None
    text = f"{hero.name} {gain.deed}."
    draft.record(
        hero, TraitAdvanced(text=text, detail=detail, trait=gain.trait, old=gain.old, new=gain.new, price=0)
    )


def _formula(draft: Draft, hero: Character) -> int:
    follows = draft.rules.word(settings.IMPROVED_DETERMINATION) == "formula"
    return icons.determination_by_formula(draft, hero) if follows else 0


def _take_milestone(draft: Draft, hero: Character, gain: _Gain, typed: str) -> str:
    milestone = match(typed, MILESTONES_IN_ORDER, "milestone")
    check_allowed(draft.rules.table(MILESTONES), gain.improvement, milestone)
    if gain.improvement in _ONE_LEVEL and gain.new - (gain.old or 0) > 1:
        raise Refusal(f"A milestone raises {gain.trait} by one level. Leave --milestone out for more.")
    if hero.has(MILESTONE_TAKEN):
        conditions.overrule(
            draft, Refusal(f"{hero.name} has had a milestone's one improvement since a session started.")
        )
    hero.set(MILESTONE_TAKEN, 1)
    return f"{milestone} milestone"


def _on_the_sheet(hero: Character, typed: str) -> Trait:
    kinds = {
        **dict.fromkeys(hero.peek_all(sheet.SPECIALTY), "specialty"),
        **dict.fromkeys(hero.peek_all(sheet.POWER), "power"),
        **dict.fromkeys(sheet.ICONS_ABILITIES, "ability"),
        _DETERMINATION: _DETERMINATION,
    }
    try:
        name = match(typed, kinds, f"trait of {hero.name}")
    except UnknownName as unknown:
        raise Refusal(f"{unknown} A new one is typed like power:Flight=4 or specialty:Stealth.") from None
    return Trait(kinds[name], name)


def _raised(hero: Character, field: Field[int], label: str, to: int | None, highest: int) -> tuple[int, int]:
    """A level before and after."""
    old = hero.get(field)
    new = old + 1 if to is None else to
    if new > highest:
        raise Refusal(f"{label} can't go above {highest}.")
    if new <= old:
        raise Refusal(f"{hero.name} already has {label} {old}. `hero adjust` lowers a level.")
    return old, new


def _wanted(trait: Trait, request: Advance, read: Callable[[str], int]) -> int | None:
    if trait.value and request.to is not None:
        raise Refusal("The level is given twice. Leave --to out.")
    return read(trait.value) if trait.value else request.to


def _held(hero: Character, family: Family[Any], typed: str) -> str:
    name = match(typed, list(hero.peek_all(family)), f"{family.prefix} of {hero.name}")
    hero.has(family[name])
    return name


def _ability(draft: Draft, hero: Character, trait: Trait, request: Advance) -> _Gain:
    ability = match(trait.name, sheet.ICONS_ABILITIES, "ability")
    label, field = ability.title(), sheet.ABILITY[ability]
    if request.swap:
        refuse_all_but(request, *_ALWAYS, "swap")
        other = _other_ability(request.swap, ability)
        old, new = hero.get(field), hero.get(sheet.ABILITY[other])
        if old == new:
            raise Refusal(f"{label} and {other.title()} are both {old}, so a swap changes nothing.")
        gain = _Gain(Improvement.ABILITY_SWAP, ability, old, new, f"swaps {label} and {other.title()}")
    else:
        refuse_all_but(request, *_ALWAYS, "to", "instead_of")
        old, new = _raised(hero, field, label, _wanted(trait, request, icons.level), HIGHEST_LEVEL)
        if not request.instead_of:
            icons.change_ability(hero, ability, new - old)
            return _Gain(Improvement.ABILITY, ability, old, new, f"improves {label}")
        other = _other_ability(request.instead_of, ability)
        if not hero.at_least(sheet.ABILITY[other], new - old + 1):
            raise Refusal(f"{other.title()} can't go below 1.")
        gain = _Gain(
            Improvement.ABILITY_MOVE, ability, old, new, f"improves {label} at a cost in {other.title()}"
        )
    # The rise comes first, so that Stamina's floor never swallows the fall.
    for changed, levels in sorted({ability: new - old, other: old - new}.items(), key=lambda item: -item[1]):
        icons.change_ability(hero, changed, levels)
    return gain


def _other_ability(typed: str, ability: str) -> str:
    if (other := match(typed, sheet.ICONS_ABILITIES, "ability")) == ability:
        raise Refusal(f"That names {ability.title()} twice. Name another ability.")
    return other


def _power(draft: Draft, hero: Character, trait: Trait, request: Advance) -> _Gain:
    refuse_all_but(request, *_ALWAYS, "to")
    held = hero.peek_all(sheet.POWER)
    power = same(trait.name, held) or icons.listed_power(draft, trait.name)
    to = _wanted(trait, request, icons.level)
    is_new = not hero.has(sheet.POWER[power])
    if is_new and to is None:
        raise Refusal(f"A new power needs its level, like 'power:{power}=4'.")
    old, new = _raised(hero, sheet.POWER[power], power, to, HIGHEST_LEVEL)
    hero.add(sheet.POWER[power], new - old)
    if is_new:
        return _Gain(Improvement.NEW_POWER, power, None, new, f"gains the power {power}")
    return _Gain(Improvement.POWER, power, old, new, f"improves {power}")


def _specialty(draft: Draft, hero: Character, trait: Trait, request: Advance) -> _Gain:
    name = same(trait.name, hero.peek_all(sheet.SPECIALTY)) or icons.listed_specialty(draft, trait.name)
    field = sheet.SPECIALTY[name]
    if request.instead_of:
        refuse_all_but(request, *_ALWAYS, "instead_of")
        if hero.has(field) or trait.value:
            raise Refusal("A specialty is traded for a new one at the same level. Name only the new one.")
        traded = _held(hero, sheet.SPECIALTY, request.instead_of)
        hero.set(field, level := hero.get(sheet.SPECIALTY[traded]))
        hero.clear(sheet.SPECIALTY[traded])
        return _Gain(Improvement.SPECIALTY_TRADE, name, None, level, f"trades {traded} for {name}")
    refuse_all_but(request, *_ALWAYS, "to")
    to = _wanted(trait, request, lambda typed: check_level("icons", "specialty", typed))
    old, new = _raised(hero, field, name, to, HIGHEST_SPECIALTY)
    hero.add(field, new - old)
    return _Gain(Improvement.SPECIALTY, name, old or None, new, f"{'improves' if old else 'takes up'} {name}")


def _aspect(draft: Draft, hero: Character, trait: Trait, request: Advance) -> _Gain:
    family = sheet.QUALITY if trait.kind == sheet.QUALITY.prefix else sheet.CHALLENGE
    if request.to == 0 and family is sheet.CHALLENGE:
        refuse_all_but(request, *_ALWAYS, "to")
        dropped = _held(hero, family, trait.name)
        hero.clear(family[dropped])
        return _Gain(Improvement.CHALLENGE_DROP, dropped, 1, 0, f'overcomes the challenge "{dropped}"')
    refuse_all_but(request, *_ALWAYS, "instead_of")
    if hero.has(family[same(trait.name, hero.peek_all(family)) or trait.name]):
        raise Refusal(f'{hero.name} already has the {trait.kind} "{trait.name}".')
    improvement, deed = Improvement.ASPECT, f'gains the {trait.kind} "{trait.name}"'
    if request.instead_of:
        hero.clear(family[old := _held(hero, family, request.instead_of)])
        improvement, deed = Improvement.ASPECT_REWRITE, f'rewrites "{old}" as "{trait.name}"'
    hero.set(family[trait.name], 1)
    return _Gain(improvement, trait.name, None, 1, deed)


def _permanent(draft: Draft, hero: Character, trait: Trait, request: Advance) -> _Gain:
    """A stunt or an extra that no longer costs Determination to use."""
    is_extra = trait.kind == "extra"
    refuse_all_but(
        request, *_ALWAYS, *(["instead_of" if request.instead_of else "limit"] if is_extra else [])
    )
    if not trait.value:
        raise Refusal(
            f"Say what it belongs to, like '{trait.kind}:{trait.name}={'Blast' if is_extra else 'Strength'}'."
        )
    owner = icons.trait_named(hero, trait.value)
    if is_extra and not owner.is_power:
        raise Refusal(
            f"An extra belongs to a power. For {owner.label}, type 'stunt:{trait.name}={owner.label}'."
        )
    if hero.has(sheet.EXTRA[same(trait.name, hero.peek_all(sheet.EXTRA)) or trait.name]):
        raise Refusal(f"{hero.name} already has {trait.name}.")
    improvement = Improvement.EXTRA if is_extra else Improvement.STUNT
    deed = f'makes "{trait.name}" a permanent {trait.kind} of {owner.label}'
    if request.instead_of:
        hero.clear(sheet.EXTRA[traded := _held(hero, sheet.EXTRA, request.instead_of)])
        improvement, deed = Improvement.EXTRA_TRADE, f'{deed}, in place of "{traded}"'
    elif request.limit:
        limits = sheet.LIMITATION[owner.label]
        hero.set(limits, "; ".join(filter(None, (hero.get(limits), request.limit))))
    elif hero.at_least(sheet.STARTING_DETERMINATION, 2):
        hero.add(sheet.STARTING_DETERMINATION, -1)
    else:
        instead = (
            "Pay with --limit TEXT instead."
            if is_extra
            else "Raise it first: `hero advance NAME determination`."
        )
        raise Refusal(f"That lowers starting Determination, and {hero.name}'s can't go below 1. {instead}")
    hero.set(sheet.EXTRA[trait.name], owner.label)
    return _Gain(improvement, trait.name, None, 1, deed)


def _determination(draft: Draft, hero: Character, trait: Trait, request: Advance) -> _Gain:
    refuse_all_but(request, *_ALWAYS, "to")
    label = sheet.STARTING_DETERMINATION.label
    old, new = _raised(hero, sheet.STARTING_DETERMINATION, label, request.to, _MOST_DETERMINATION)
    hero.add(sheet.STARTING_DETERMINATION, new - old)
    return _Gain(Improvement.DETERMINATION, label, old, new, "grows more determined")


_WAYS: dict[str, Callable[[Draft, Character, Trait, Advance], _Gain]] = {
    "ability": _ability,
    "power": _power,
    "specialty": _specialty,
    "quality": _aspect,
    "challenge": _aspect,
    "stunt": _permanent,
    "extra": _permanent,
    _DETERMINATION: _determination,
}
