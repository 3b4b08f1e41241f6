"""Adding, changing and removing a character's traits at no price, in any game."""

from typing import Annotated, Any

from pydantic import Field

from ledger.aggregates import character as sheet
from ledger.aggregates import roster
from ledger.aggregates.character_events import SheetEdited
from ledger.aggregates.fields import Family
from ledger.aggregates.generation import OPEN_CONTACTS
from ledger.commands.draft import Draft
from ledger.commands.games import game_of
from ledger.commands.games.vocabulary import TRAITS, check_level
from ledger.commands.request import Request
from ledger.commands.subject import Character
from ledger.commands.typed_traits import Trait, trait_in
from ledger.errors import Refusal
from ledger.inputs import Name, Text
from ledger.names import folded, listed, match, same, starting

_REMOVABLE: dict[str, Family[Any]] = {
    **TRAITS,
    "alias": sheet.ALIAS,
    "equipment": sheet.EQUIPMENT,
    "extra": sheet.EXTRA,
}
Traits = Annotated[tuple[Text, ...], Field(min_length=1)]


class Grant(Request):
    """Each trait is `power:NAME=RANK`, `talent:NAME`, `contact:NAME=2`, `alias:NAME`, and so on.

    `source` and `limitation` go to every power named. A blank `limitation` lifts one.
    """

    command = "grant"

    name: Name
    traits: Traits
    source: Name | None = None
    limitation: Text | None = None

    def decide(self, draft: Draft) -> None:
        hero = draft.character(self.name)
        traits = [trait_in(typed, (*TRAITS, "alias")) for typed in self.traits]
        if self._has_particulars and all(trait.kind != "power" for trait in traits):
            raise Refusal("A source or a limitation belongs to a power. Name one, like power:Flight.")
        for trait in traits:
            before = dict(hero.values)
            if trait.kind == "alias":
                text = _grant_alias(draft, hero, trait.name)
            elif trait.kind == "power":
                text = self._grant_power(draft, hero, trait)
            else:
                text = _grant_leveled(draft, hero, trait)
            if hero.values == before:
                raise Refusal(f"{hero.name} has the {trait.kind} {trait.name} already, just so.")
            draft.record(hero, SheetEdited(text=text))

    @property
    def _has_particulars(self) -> bool:
        return self.source is not None or self.limitation is not None

    def _grant_power(self, draft: Draft, hero: Character, trait: Trait) -> str:
        if trait.value is not None:
            name = _settled_name(draft, hero, trait)
        elif self._has_particulars:
            name = _held(hero, sheet.POWER, trait.name)
        else:
            raise Refusal(f'A power needs its rank, like "power:{trait.name}=5". For no rank, use =0.')
        is_new = not hero.has(sheet.POWER[name])
        if trait.value is not None:
            hero.set(sheet.POWER[name], game_of(hero).rating(draft, trait.value))
        if self.source:
            hero.set(sheet.POWER_SOURCE[name], match(self.source, ("inborn", "equipment"), "source"))
        elif is_new and hero.get(sheet.ORIGIN) == "hi-tech":
            hero.set(sheet.POWER_SOURCE[name], "equipment")
        if self.limitation:
            hero.set(sheet.LIMITATION[name], self.limitation)
        elif self.limitation is not None:
            hero.clear(sheet.LIMITATION[name])
        if is_new and hero.peek(sheet.ORIGIN) == "normal":
            draft.warn(f"{hero.name}'s origin has no powers. `hero describe NAME origin ORIGIN` changes it.")
        return _sentence(hero, "power", name, is_new)


def _grant_leveled(draft: Draft, hero: Character, trait: Trait) -> str:
    system = hero.get(sheet.SYSTEM)
    level, name = check_level(system, trait.kind, trait.value or "1"), _settled_name(draft, hero, trait)
    field = TRAITS[trait.kind][name]
    is_new = not hero.has(field)
    if is_new or trait.value is not None:
        if trait.kind == "contact":
            _fill_open_slots(draft, hero, hero.get(field), level)
        hero.set(field, level)
    return _sentence(hero, trait.kind, name, is_new)


def _fill_open_slots(draft: Draft, hero: Character, old_level: int, level: int) -> None:
    """A slot that generation left open is used up by the first contacts to be named."""
    if not hero.at_least(OPEN_CONTACTS, 1):
        return
    slots = 1
    if hero.get(sheet.SYSTEM) == "uh":
        from rules.universal_heroes.traits import LEVEL_COSTS, cost

        rows = draft.rules.table(LEVEL_COSTS)
        slots = cost(rows, 1, level) - (cost(rows, 1, old_level) if old_level else 0)
    if not hero.at_least(OPEN_CONTACTS, slots):
        draft.warn(f"That takes {slots} slots, and {hero.name} had only {hero.peek(OPEN_CONTACTS)} open.")
    if slots > 0:
        hero.add(OPEN_CONTACTS, -slots, floor=0)


def _grant_alias(draft: Draft, hero: Character, alias: str) -> str:
    if same(alias, hero.peek_all(sheet.ALIAS)) is None:
        draft.list_name(hero, alias)
        hero.set(sheet.ALIAS[alias], True)
    return f"{hero.name} gains an alias."


def _settled_name(draft: Draft, hero: Character, trait: Trait) -> str:
    """The name on the sheet, or a new one. Only a whole name changes a trait, as a start may be a new one."""
    held = hero.peek_all(TRAITS[trait.kind])
    if (name := same(trait.name, held)) is not None:
        return name
    if near := starting(trait.name, held):
        draft.warn(f"{trait.name} is added beside {listed(near)}. To change one, type its name in full.")
    return game_of(hero).spelled(trait.name) if trait.kind in ("power", "talent") else trait.name


def _sentence(hero: Character, kind: str, name: str, is_new: bool) -> str:
    return f"{hero.name} gains the {kind} {name}." if is_new else f"{hero.name}'s {kind} {name} changes."


def _held(hero: Character, family: Family[Any], typed: str) -> str:
    """The trait of this character that a typed name, or its start, means."""
    held = hero.peek_all(family)
    hint = f"{hero.name} has {listed(held) or 'none'}."
    name = match(typed, held, family.prefix, hint)
    hero.has(family[name])
    return name


class Remove(Request):
    """Each trait is `power:NAME`, `talent:NAME`, `alias:NAME`, `equipment:NAME`, and so on."""

    command = "remove"

    name: Name
    traits: Traits

    def decide(self, draft: Draft) -> None:
        hero = draft.character(self.name)
        for typed in self.traits:
            kind, start, value = trait_in(typed, _REMOVABLE)
            name = _held(hero, _REMOVABLE[kind], start if value is None else f"{start}={value}")
            hero.clear(_REMOVABLE[kind][name])
            if kind == "power":
                _clear_belongings(hero, name)
            if kind == "alias":
                draft.roster.clear(roster.CHARACTERS[folded(name)])
            lost = "an alias" if kind == "alias" else f"the {kind} {name}"
            draft.record(hero, SheetEdited(text=f"{hero.name} loses {lost}."))


def _clear_belongings(hero: Character, power: str) -> None:
    hero.clear(sheet.POWER_SOURCE[power])
    hero.clear(sheet.LIMITATION[power])
    for stunt in hero.all(sheet.STUNT_ATTEMPTS):
        if stunt.startswith(f"{power}: "):
            hero.clear(sheet.STUNT_ATTEMPTS[stunt])
            hero.clear(sheet.STUNT_SUCCESSES[stunt])
    for extra, owner in hero.all(sheet.EXTRA).items():
        if owner == power:
            hero.clear(sheet.EXTRA[extra])
