from ledger.aggregates import character as sheet
from ledger.aggregates.character import Item
from ledger.aggregates.events.sheets import SheetEdited
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games import game_of
from ledger.names import match, same
from ledger.requests.equip import Equip
from rules.faserip.ranks import Rank, describe
from rules.marvel.battle import ATTACKS
from rules.marvel.weapons import WEAPON_CLASSES, WEAPONS
from rules.universal_heroes.equipment import Leave, leave_needed
from rules.universal_heroes.settings import EQUIPMENT_STRETCH


def equip(draft: Draft, request: Equip) -> None:
    hero = draft.character(request.name)
    name, old = _known(request, draft, hero)
    is_new = not hero.has(sheet.EQUIPMENT[name])
    item = _changed(request, draft, hero, old)
    if not is_new and item == old:
        raise Refusal(f"{hero.name} has {name} already. Say what changes, or give another its own name.")
    notes = _figures(hero, item)
    if hero.get(sheet.SYSTEM) == "uh" and (is_new or item.price != old.price):
        notes.append(_leave(request, draft, hero, name, item))
    hero.set(sheet.EQUIPMENT[name], item)
    text = f"{hero.name} is equipped with {name}." if is_new else f"{hero.name}'s {name} changes."
    draft.record(hero, SheetEdited(text=text, detail=", ".join(notes) or None))


def _known(request: Equip, draft: Draft, hero: Character) -> tuple[str, Item]:
    """The item as it is on the sheet, or else as the weapons table has it."""
    if (name := same(request.item, hero.peek_all(sheet.EQUIPMENT))) is not None:
        return name, hero.get(sheet.EQUIPMENT[name])
    weapons = {row.name: row for row in draft.rules.table(WEAPONS)} if _is_faserip(hero) else {}
    if (name := same(request.item, weapons)) is None:
        return request.item, Item()
    row = weapons[name]
    price, material = (None if rank is None else rank.standard for rank in (row.price, row.material))
    return name, Item(price, row.damage, material=material, range=row.range)


def _changed(request: Equip, draft: Draft, hero: Character, old: Item) -> Item:
    game = game_of(hero)

    def rating(typed: str | None, otherwise: int | None) -> int | None:
        return otherwise if typed is None else game.sheet.rating(draft, typed)

    if not _is_faserip(hero) and (request.price or request.attack or request.weapon_class):
        raise game.lacks("prices or kinds of weapon", "An item takes --damage, --material and --note.")
    if (request.attack or request.weapon_class) and request.damage is None and old.damage is None:
        raise Refusal("Only a weapon has a type or a class. Give its --damage too.")
    return Item(
        price=rating(request.price, old.price),
        damage=rating(request.damage, old.damage),
        attack=match(request.attack, ATTACKS, "attack") if request.attack else old.attack,
        material=rating(request.material, old.material),
        range=old.range if request.range is None else request.range,
        weapon_class=match(request.weapon_class, WEAPON_CLASSES, "class of weapon")
        if request.weapon_class
        else old.weapon_class,
        note=old.note if request.note is None else request.note or None,
    )


def _leave(request: Equip, draft: Draft, hero: Character, name: str, item: Item) -> str:
    """On what grounds a Universal Heroes character may have it."""
    if request.approved:
        return "approved by the Judge"
    if item.price is None:
        raise Refusal(f"Gear is weighed against Resources. Give the price of {name}, like --price Gd.")
    if not hero.has(sheet.RESOURCES):
        raise Refusal(f"{hero.name} has no Resources yet. The Judge can allow it with --approved.")
    price, resources = Rank.of(item.price), Rank.of(hero.get(sheet.RESOURCES))
    needed = leave_needed(price, resources, draft.rules.number(EQUIPMENT_STRETCH))
    gap = f"{name} costs {price.word}, and {hero.name}'s Resources are {resources.word}"
    if needed is Leave.APPROVAL:
        raise Refusal(f"{gap}. That needs the Judge's approval: add --approved.")
    if needed is Leave.AUTOMATIC:
        return "within Resources"
    if not (explanation := draft.why or request.note):
        raise Refusal(f"{gap}. That needs a brief explanation: add --why TEXT.")
    return f"above Resources: {explanation}"


def _figures(hero: Character, item: Item) -> list[str]:
    rated = describe if _is_faserip(hero) else str
    figures = (
        item.damage is not None and f"{item.damage:,} damage",
        item.range is not None and f"range {item.range:,}",
        item.material is not None and f"material {rated(item.material)}",
        item.price is not None and f"price {Rank.of(item.price).word}",
    )
    return [figure for figure in figures if figure]


def _is_faserip(hero: Character) -> bool:
    return game_of(hero).family == "faserip"
