from ledger.aggregates import character as sheet
from ledger.aggregates.events.sheets import SheetEdited
from ledger.aggregates.generation import OPEN_CONTACTS
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games import game_of
from ledger.games.shared.remove import held_trait
from ledger.games.shared.typed_traits import Trait, trait_in
from ledger.games.shared.vocabulary import TRAITS, check_level
from ledger.names import listed, match, same, starting
from ledger.requests.grant import Grant


def grant(draft: Draft, request: Grant) -> None:
    hero = draft.character(request.name)
    traits = [trait_in(typed, (*TRAITS, "alias")) for typed in request.traits]
    if _has_particulars(request) and all(trait.kind != "power" for trait in traits):
        raise Refusal("A source or a limitation belongs to a power. Name one, like power:Flight.")
    for trait in traits:
        before = dict(hero.values)
        if trait.kind == "alias":
            text = _grant_alias(draft, hero, trait.name)
        elif trait.kind == "power":
            text = _grant_power(request, draft, hero, trait)
        else:
            text = _grant_leveled(draft, hero, trait)
        if hero.values == before:
            raise Refusal(f"{hero.name} has the {trait.kind} {trait.name} already, just so.")
        draft.record(hero, SheetEdited(text=text))


def _has_particulars(request: Grant) -> bool:
    return request.source is not None or request.limitation is not None


def _grant_power(request: Grant, draft: Draft, hero: Character, trait: Trait) -> str:
    if trait.value is not None:
        name = _settled_name(draft, hero, trait)
    elif _has_particulars(request):
        name = held_trait(hero, sheet.POWER, trait.name)
    else:
        raise Refusal(f'A power needs its rank, like "power:{trait.name}=5". For no rank, use =0.')
    is_new = not hero.has(sheet.POWER[name])
    if trait.value is not None:
        hero.set(sheet.POWER[name], game_of(hero).sheet.rating(draft, trait.value))
    if request.source:
        hero.set(sheet.POWER_SOURCE[name], match(request.source, ("inborn", "equipment"), "source"))
    elif is_new and hero.get(sheet.ORIGIN) == "hi-tech":
        hero.set(sheet.POWER_SOURCE[name], "equipment")
    if request.limitation:
        hero.set(sheet.LIMITATION[name], request.limitation)
    elif request.limitation is not None:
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
    return game_of(hero).sheet.spelled(trait.name) if trait.kind in ("power", "talent") else trait.name


def _sentence(hero: Character, kind: str, name: str, is_new: bool) -> str:
    return f"{hero.name} gains the {kind} {name}." if is_new else f"{hero.name}'s {kind} {name} changes."
