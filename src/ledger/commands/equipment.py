"""Gear and battlesuits."""

import re
from typing import Annotated

from pydantic import Field

from ledger.aggregates import character as sheet
from ledger.aggregates.character import Item
from ledger.aggregates.character_events import SheetEdited
from ledger.commands.draft import Draft
from ledger.commands.games import game_of, playing
from ledger.commands.games.marvel import battlesuit
from ledger.commands.request import Request
from ledger.commands.subject import Character
from ledger.errors import Refusal
from ledger.inputs import Name, Text
from ledger.names import match, same
from rules.faserip.ranks import Rank, describe
from rules.msh.battle import ATTACKS
from rules.msh.weapons import WEAPON_CLASSES, WEAPONS
from rules.universal_heroes.equipment import Leave, leave_needed
from rules.universal_heroes.settings import EQUIPMENT_STRETCH

_SUIT_ACTIONS = {
    "on": "puts the battlesuit on",
    "off": "takes the battlesuit off",
    "fit": "puts on a new battlesuit",
    "scrap": "gives up the battlesuit",
}


class Equip(Request):
    """Give a character an item, or change one. A listed weapon brings its own figures."""

    command = "equip"
    amount_field = "damage"

    name: Name
    item: Name
    price: Name | None = None
    damage: Name | None = None
    attack: Name | None = None
    material: Name | None = None
    range: Annotated[int, Field(ge=0, le=10_000)] | None = None
    weapon_class: Name | None = None
    note: Text | None = None
    approved: bool = False
    """Universal Heroes: the Judge allows it, whatever its price."""

    def decide(self, draft: Draft) -> None:
        hero = draft.character(self.name)
        name, old = self._known(draft, hero)
        is_new = not hero.has(sheet.EQUIPMENT[name])
        item = self._changed(draft, hero, old)
        if not is_new and item == old:
            raise Refusal(f"{hero.name} has {name} already. Say what changes, or give another its own name.")
        notes = _figures(hero, item)
        if hero.get(sheet.SYSTEM) == "uh" and (is_new or item.price != old.price):
            notes.append(self._leave(draft, hero, name, item))
        hero.set(sheet.EQUIPMENT[name], item)
        text = f"{hero.name} is equipped with {name}." if is_new else f"{hero.name}'s {name} changes."
        draft.record(hero, SheetEdited(text=text, detail=", ".join(notes) or None))

    def _amount_as_field(self, amount: object) -> str:
        return str(amount)

    def _known(self, draft: Draft, hero: Character) -> tuple[str, Item]:
        """The item as it is on the sheet, or else as the weapons table has it."""
        if (name := same(self.item, hero.peek_all(sheet.EQUIPMENT))) is not None:
            return name, hero.get(sheet.EQUIPMENT[name])
        weapons = {row.name: row for row in draft.rules.table(WEAPONS)} if _is_faserip(hero) else {}
        if (name := same(self.item, weapons)) is None:
            return self.item, Item()
        row = weapons[name]
        price, material = (None if rank is None else rank.standard for rank in (row.price, row.material))
        return name, Item(price, row.damage, material=material, range=row.range)

    def _changed(self, draft: Draft, hero: Character, old: Item) -> Item:
        game = game_of(hero)

        def rating(typed: str | None, otherwise: int | None) -> int | None:
            return otherwise if typed is None else game.rating(draft, typed)

        if not _is_faserip(hero) and (self.price or self.attack or self.weapon_class):
            raise game.lacks("prices or kinds of weapon", "An item takes --damage, --material and --note.")
        if (self.attack or self.weapon_class) and self.damage is None and old.damage is None:
            raise Refusal("Only a weapon has a type or a class. Give its --damage too.")
        return Item(
            price=rating(self.price, old.price),
            damage=rating(self.damage, old.damage),
            attack=match(self.attack, ATTACKS, "attack") if self.attack else old.attack,
            material=rating(self.material, old.material),
            range=old.range if self.range is None else self.range,
            weapon_class=match(self.weapon_class, WEAPON_CLASSES, "class of weapon")
            if self.weapon_class
            else old.weapon_class,
            note=old.note if self.note is None else self.note or None,
        )

    def _leave(self, draft: Draft, hero: Character, name: str, item: Item) -> str:
        """On what grounds a Universal Heroes character may have it."""
        if self.approved:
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
        if not (explanation := draft.why or self.note):
            raise Refusal(f"{gap}. That needs a brief explanation: add --why TEXT.")
        return f"above Resources: {explanation}"


class Suit(Request):
    """Put a battlesuit `on`, take it `off`, `fit` a new one or `scrap` it.

    A new suit rolls its shifts of Fighting, Agility, Strength and Endurance, unless `shifts` gives them.
    """

    command = "suit"

    name: Name
    action: Name
    shifts: Name | None = None

    def decide(self, draft: Draft) -> None:
        hero, game = playing(draft, self.name)
        action, detail = match(self.action, _SUIT_ACTIONS, "thing to do with a suit"), None
        if not _is_faserip(hero):
            raise game.lacks("battlesuits", "Give the powers --source equipment, with `hero grant`.")
        if self.shifts and action != "fit":
            raise Refusal("Only a new suit takes --shifts. Use `hero suit NAME fit`.")
        if action == "fit":
            battlesuit.fit(hero, self._shifts(draft, hero))
        elif not battlesuit.has_suit(hero):
            raise Refusal(f"{hero.name} has no battlesuit. `hero suit NAME fit` makes one.")
        if action == ("on" if battlesuit.is_worn(hero) else "off"):
            raise Refusal(f"{hero.name}'s battlesuit is {action} already.")
        if action in ("on", "fit"):
            detail = battlesuit.put_on(draft, hero)
        elif action == "off":
            battlesuit.take_off(hero)
        else:
            battlesuit.scrap(hero)
        draft.record(hero, SheetEdited(text=f"{hero.name} {_SUIT_ACTIONS[action]}.", detail=detail))

    def _shifts(self, draft: Draft, hero: Character) -> dict[str, int]:
        if self.shifts is None:
            return battlesuit.roll_shifts(
                draft, lambda sides, purpose: draft.dice.roll(sides, purpose, hero.stream)
            )
        words = re.split(r"[,\s]+", self.shifts)
        if len(words) != len(sheet.PHYSICAL) or not all(re.fullmatch(r"[+-]?[0-9]", word) for word in words):
            raise Refusal(
                "Give a shift each for Fighting, Agility, Strength and Endurance: --shifts 0,1,3,2."
            )
        return dict(zip(sheet.PHYSICAL, map(int, words), strict=True))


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
