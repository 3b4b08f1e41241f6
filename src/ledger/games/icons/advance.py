"""Improvements. The game has no experience points: the Game Master approves each, or awards a milestone."""

from collections.abc import Callable
from typing import Any

from ledger.aggregates import character as sheet
from ledger.aggregates.events.karma import TraitImproved
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.icons import sheet as icons
from ledger.games.icons.flags import refuse_all_but
from ledger.games.shared import conditions
from ledger.games.shared.advancing import raised, require_new
from ledger.games.shared.objections import overrule
from ledger.games.shared.vocabulary import Trait, check_level, held_trait, trait_in
from ledger.names import listed, match, same
from ledger.requests.advance import Advance
from rules.icons import settings
from rules.icons.milestones import MILESTONES, MILESTONES_IN_ORDER, Improvement, check_allowed
from rules.icons.scores import ABILITIES, HIGHEST_LEVEL, HIGHEST_SPECIALTY

MILESTONE_TAKEN = sheet.TALLY["milestone"]
"""Present from a milestone's improvement until the next session starts."""

_ALWAYS = ("name", "trait", "milestone")
_MOST_DETERMINATION = 99


def advance(draft: Draft, hero: Character, request: Advance) -> None:
    conditions.refuse_if_dead(hero)
    trait = trait_in(request.trait, _WAYS) if ":" in request.trait else _on_the_sheet(hero, request.trait)
    formula = _formula(draft, hero)
    gain = _WAYS[trait.kind](draft, hero, trait, request)
    if shift := _formula(draft, hero) - formula:
        hero.add(sheet.STARTING_DETERMINATION, shift, floor=1)
    if milestone := request.milestone and match(request.milestone, MILESTONES_IN_ORDER, "milestone"):
        check_allowed(draft.rules.table(MILESTONES), gain.improvement, milestone, gain.new - (gain.old or 0))
        if hero.has(MILESTONE_TAKEN):
            overrule(draft, "milestone-taken", hero)
        hero.set(MILESTONE_TAKEN, 1)
    draft.record(hero, gain.model_copy(update={"kind": trait.kind, "milestone": milestone}))


def _gain(how: Improvement, trait: str, old: int | None = None, new: int = 1, **facts: Any) -> TraitImproved:
    return TraitImproved(improvement=how, trait=trait, old=old, new=new, price=0, **facts)


def _formula(draft: Draft, hero: Character) -> int:
    follows = draft.rules.word(settings.IMPROVED_DETERMINATION) == "formula"
    return icons.determination_by_formula(draft, hero) if follows else 0


def _on_the_sheet(hero: Character, typed: str) -> Trait:
    kinds: dict[str, str] = {
        **dict.fromkeys(hero.peek_all(sheet.SPECIALTY), "specialty"),
        **dict.fromkeys(hero.peek_all(sheet.POWER), "power"),
        **dict.fromkeys(ABILITIES, "ability"),
        "determination": "determination",
    }
    advice = (
        f"Choose from {listed(kinds, 'or')}. A new one is typed like power:Flight=4 or specialty:Stealth."
    )
    name = match(typed, kinds, f"trait of {hero.name}", advice)
    return Trait(kinds[name], name)


def _wanted(trait: Trait, request: Advance, read: Callable[[str], int]) -> int | None:
    if trait.value and request.to is not None:
        raise Refusal("level-given-twice", "The level is given twice.")
    return read(trait.value) if trait.value else request.to


def _ability(draft: Draft, hero: Character, trait: Trait, request: Advance) -> TraitImproved:
    refuse_all_but(request, *_ALWAYS, *(["swap"] if request.swap else ["to", "instead_of"]))
    ability = match(trait.name, ABILITIES, "ability")
    field, typed = sheet.ABILITY[ability], request.swap or request.instead_of
    if (other := typed and match(typed, ABILITIES, "ability")) == ability:
        raise Refusal(
            "ability-named-twice", "That names {trait} twice. Name another ability.", trait=field.label
        )
    if other and request.swap:
        old, new = hero.get(field), hero.get(sheet.ABILITY[other])
        if old == new:
            raise Refusal("even-swap", "They are both {level}, so a swap changes nothing.", level=old)
    else:
        old, new = raised(hero, field, _wanted(trait, request, icons.level), HIGHEST_LEVEL)
    if not other:
        icons.change_ability(hero, ability, new - old)
        return _gain("ability", ability, old, new)
    if not request.swap and not hero.at_least(sheet.ABILITY[other], new - old + 1):
        raise Refusal("ability-too-low", "{trait} can't go below 1.", trait=other.title())
    # The rise comes first, so that Stamina's floor never swallows the fall.
    for changed in (ability, other) if new > old else (other, ability):
        icons.change_ability(hero, changed, new - old if changed == ability else old - new)
    return _gain("ability-swap" if request.swap else "ability-move", ability, old, new, traded=other)


def _power(draft: Draft, hero: Character, trait: Trait, request: Advance) -> TraitImproved:
    refuse_all_but(request, *_ALWAYS, "to")
    power = same(trait.name, hero.peek_all(sheet.POWER)) or icons.listed_power(draft, trait.name)
    to, is_new = _wanted(trait, request, icons.level), not hero.has(sheet.POWER[power])
    if is_new and to is None:
        raise Refusal(
            "power-needs-a-level", "A new power needs its level, like 'power:{power}=4'.", power=power
        )
    old, new = raised(hero, sheet.POWER[power], to, HIGHEST_LEVEL)
    hero.add(sheet.POWER[power], new - old)
    return _gain("new-power", power, None, new) if is_new else _gain("power", power, old, new)


def _specialty(draft: Draft, hero: Character, trait: Trait, request: Advance) -> TraitImproved:
    name = same(trait.name, hero.peek_all(sheet.SPECIALTY)) or icons.listed_specialty(draft, trait.name)
    field = sheet.SPECIALTY[name]
    refuse_all_but(request, *_ALWAYS, "instead_of" if request.instead_of else "to")
    if request.instead_of:
        if hero.has(field) or trait.value:
            raise Refusal(
                "uneven-trade",
                "A specialty is traded for a new one at the same level. Name only the new one.",
            )
        traded = held_trait(hero, sheet.SPECIALTY, request.instead_of)
        hero.set(field, level := hero.get(sheet.SPECIALTY[traded]))
        hero.clear(sheet.SPECIALTY[traded])
        return _gain("specialty-trade", name, None, level, traded=traded)
    to = _wanted(trait, request, lambda typed: check_level("icons", "specialty", typed))
    old, new = raised(hero, field, to, HIGHEST_SPECIALTY)
    hero.add(field, new - old)
    return _gain("specialty", name, old or None, new)


def _aspect(draft: Draft, hero: Character, trait: Trait, request: Advance) -> TraitImproved:
    family, traded = sheet.QUALITY if trait.kind == sheet.QUALITY.prefix else sheet.CHALLENGE, None
    if request.to == 0 and family is sheet.CHALLENGE:
        refuse_all_but(request, *_ALWAYS, "to")
        hero.clear(family[dropped := held_trait(hero, family, trait.name)])
        return _gain("challenge-drop", dropped, 1, 0)
    refuse_all_but(request, *_ALWAYS, "instead_of")
    require_new(hero, family, trait.name)
    if request.instead_of:
        hero.clear(family[traded := held_trait(hero, family, request.instead_of)])
    hero.set(family[trait.name], 1)
    return _gain("aspect-rewrite" if traded else "aspect", trait.name, traded=traded)


def _permanent(draft: Draft, hero: Character, trait: Trait, request: Advance) -> TraitImproved:
    """A stunt or an extra that no longer costs Determination to use."""
    is_extra, traded = trait.kind == "extra", None
    refuse_all_but(request, *_ALWAYS, *["instead_of" if request.instead_of else "limit"] * is_extra)
    if not trait.value:
        example = f"{trait.kind}:{trait.name}={'Blast' if is_extra else 'Strength'}"
        raise Refusal("belongs-to-nothing", "Say what it belongs to, like '{example}'.", example=example)
    owner = icons.trait_named(hero, trait.value)
    if is_extra and not owner.is_power:
        example = f"stunt:{trait.name}={owner.label}"
        raise Refusal(
            "extra-of-an-ability", "An extra belongs to a power. Type '{example}'.", example=example
        )
    require_new(hero, sheet.EXTRA, trait.name)
    if request.instead_of:
        hero.clear(sheet.EXTRA[traded := held_trait(hero, sheet.EXTRA, request.instead_of)])
    elif request.limit:
        limits = sheet.LIMITATION[owner.label]
        hero.set(limits, "; ".join(filter(None, (hero.get(limits), request.limit))))
    elif hero.at_least(sheet.STARTING_DETERMINATION, 2):
        hero.add(sheet.STARTING_DETERMINATION, -1)
    else:
        raise Refusal(
            "least-determination",
            "That lowers starting Determination, and {name}'s can't go below 1.",
            name=hero.name,
        )
    hero.set(sheet.EXTRA[trait.name], owner.label)
    how: Improvement = "extra-trade" if traded else "extra" if is_extra else "stunt"
    return _gain(how, trait.name, owner=owner.label, traded=traded)


def _determination(draft: Draft, hero: Character, trait: Trait, request: Advance) -> TraitImproved:
    refuse_all_but(request, *_ALWAYS, "to")
    old, new = raised(hero, sheet.STARTING_DETERMINATION, request.to, _MOST_DETERMINATION)
    hero.add(sheet.STARTING_DETERMINATION, new - old)
    return _gain("determination", sheet.STARTING_DETERMINATION.label, old, new)


_WAYS: dict[str, Callable[[Draft, Character, Trait, Advance], TraitImproved]] = {
    "ability": _ability,
    "power": _power,
    "specialty": _specialty,
    "quality": _aspect,
    "challenge": _aspect,
    "stunt": _permanent,
    "extra": _permanent,
    "determination": _determination,
}
