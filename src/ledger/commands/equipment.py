"""Gear and battlesuits."""

import re
from typing import Annotated

from pydantic import Field

from ledger.aggregates import character as sheet
from ledger.aggregates.character import Item
from ledger.aggregates.character_events import SheetEdited
from ledger.commands.draft import Draft
from ledger.commands.games import game_of, playing
from ledger.commands.request import Request
from ledger.commands.subject import Character
from ledger.errors import Refusal
from ledger.inputs import Name, Text
from ledger.names import match, same
from rules.faserip.ranks import Rank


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
        detail = None
        if hero.get(sheet.SYSTEM) == "uh" and (is_new or item.price != old.price):
            detail = self._leave(draft, hero, name, item)
        hero.set(sheet.EQUIPMENT[name], item)
        text = f"{hero.name} is equipped with {name}." if is_new else f"{hero.name}'s {name} changes."
        draft.record(hero, SheetEdited(text=text, detail=detail))

    def _amount_as_field(self, amount: object) -> str:
        return str(amount)

    def _known(self, draft: Draft, hero: Character) -> tuple[str, Item]:
        """The item as it is on the sheet, or else as the weapons table has it."""
        if (name := same(self.item, hero.peek_all(sheet.EQUIPMENT))) is not None:
            return name, hero.get(sheet.EQUIPMENT[name])
        return self.item, Item()

    def _changed(self, draft: Draft, hero: Character, old: Item) -> Item:
        game = game_of(hero)

        def rating(typed: str | None, otherwise: int | None) -> int | None:
            return otherwise if typed is None else game.rating(draft, typed)

        if game.family != "faserip" and (self.price or self.attack or self.weapon_class):
            raise game.lacks("prices or kinds of weapon", "An item takes --damage, --material and --note.")
        return Item(
            price=rating(self.price, old.price),
            damage=rating(self.damage, old.damage),
            attack=self.attack or old.attack,
            material=rating(self.material, old.material),
            range=old.range if self.range is None else self.range,
            weapon_class=match(self.weapon_class, ("light", "medium", "heavy"), "class of weapon")
            if self.weapon_class
            else old.weapon_class,
            note=old.note if self.note is None else self.note or None,
        )

    def _leave(self, draft: Draft, hero: Character, name: str, item: Item) -> str:
        """On what grounds a Universal Heroes character may have it."""
        from rules.universal_heroes.equipment import Leave, leave_needed
        from rules.universal_heroes.settings import EQUIPMENT_STRETCH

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
        from ledger.commands.games.marvel import battlesuit

        hero, game = playing(draft, self.name)
        action, detail = match(self.action, ("on", "off", "fit", "scrap"), "thing to do with a suit"), None
        if game.family != "faserip":
            raise game.lacks("battlesuits", "Give the powers --source equipment, with `hero grant`.")
        if self.shifts and action != "fit":
            raise Refusal("Only a new suit takes --shifts. Use `hero suit NAME fit`.")
        if action == "fit":
            battlesuit.fit(hero, self._shifts(draft, hero))
        elif not battlesuit.has_suit(hero):
            raise Refusal(f"{hero.name} has no battlesuit. `hero suit NAME fit` makes one.")
        is_worn = battlesuit.is_worn(hero)
        if action == ("on" if is_worn else "off"):
            raise Refusal(f"{hero.name}'s battlesuit is {action} already.")
        if action in ("on", "fit"):
            detail = battlesuit.put_on(draft, hero)
        elif is_worn:
            battlesuit.take_off(hero)
        if action == "scrap":
            for ability in sheet.PHYSICAL:
                hero.clear(sheet.SUIT[ability])
        draft.record(hero, SheetEdited(text=f"{hero.name} {_DOES[action]}.", detail=detail))

    def _shifts(self, draft: Draft, hero: Character) -> dict[str, int]:
        from ledger.commands.games.marvel.battlesuit import roll_shifts

        if self.shifts is None:
            return roll_shifts(draft, lambda sides, purpose: draft.dice.roll(sides, purpose, hero.stream))
        words = re.split(r"[,\s]+", self.shifts)
        if len(words) != len(sheet.PHYSICAL) or not all(re.fullmatch(r"[+-]?[0-9]", word) for word in words):
            raise Refusal(
                "Give a shift each for Fighting, Agility, Strength and Endurance: --shifts 0,1,3,2."
            )
        return dict(zip(sheet.PHYSICAL, map(int, words), strict=True))


_DOES = {
    "on": "puts the battlesuit on",
    "off": "takes the battlesuit off",
    "fit": "puts on a new battlesuit",
    "scrap": "gives up the battlesuit",
}
