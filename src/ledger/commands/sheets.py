"""Changing a sheet's particulars, outside any rule."""

from typing import Any

from ledger.aggregates import character as sheet
from ledger.aggregates import roster
from ledger.aggregates.character_events import SheetEdited, ValueAdjusted
from ledger.aggregates.fields import Field
from ledger.aggregates.figures import Figure, figure
from ledger.commands import conditions
from ledger.commands.draft import Draft
from ledger.commands.games import game_of
from ledger.commands.games.vocabulary import check_level, origin_named
from ledger.commands.request import Request
from ledger.commands.subject import Character
from ledger.errors import Refusal
from ledger.inputs import LARGEST, Name, Text
from ledger.names import folded, match

_MAY_BE_NEGATIVE = (sheet.POPULARITY, sheet.CIVILIAN_POPULARITY)


class Rename(Request):
    """Give a character another name. Old entries keep the words that they were written in."""

    command = "rename"

    name: Name
    new_name: Name

    def decide(self, draft: Draft) -> None:
        hero = draft.character(self.name)
        old = hero.get(sheet.NAME)
        if old == self.new_name:
            raise Refusal(f"{old} already has that name.")
        draft.roster.clear(roster.CHARACTERS[folded(old)])
        for alias in hero.all(sheet.ALIAS):
            if folded(alias) == folded(self.new_name):
                hero.clear(sheet.ALIAS[alias])
                draft.roster.clear(roster.CHARACTERS[folded(alias)])
        draft.list_name(hero, self.new_name)
        hero.set(sheet.NAME, self.new_name)
        draft.record(hero, SheetEdited(text=f"{old} is now called {self.new_name}."))


class Retire(Request):
    """Take a character out of play, or with `back`, return them to it."""

    command = "retire"

    name: Name
    back: bool = False

    def decide(self, draft: Draft) -> None:
        hero = draft.character(self.name)
        if hero.has(sheet.RETIRED) != self.back:
            raise Refusal(f"{hero.name} has {'not' if self.back else 'already'} retired.")
        if self.back:
            hero.clear(sheet.RETIRED)
        elif hero.has(sheet.POOL):
            raise Refusal(f"{hero.name} is still in a pool. Run `hero pool leave` first.")
        else:
            hero.set(sheet.RETIRED, True)
        _list_as_player(draft, hero)
        draft.record(hero, SheetEdited(text=f"{hero.name} {'returns to play' if self.back else 'retires'}."))


def _list_as_player(draft: Draft, hero: Character) -> None:
    if hero.has(sheet.NPC) or hero.has(sheet.RETIRED):
        draft.roster.clear(roster.PLAYERS[hero.stream])
    else:
        draft.roster.set(roster.PLAYERS[hero.stream], hero.get(sheet.SYSTEM))


class Describe(Request):
    """Free text under a heading. The headings `origin`, `identity`, `code` and `role` set those facts."""

    command = "describe"

    name: Name
    heading: Name
    text: Text

    def decide(self, draft: Draft) -> None:
        hero, heading = draft.character(self.name), folded(self.heading)
        field, value = self._particular(draft, hero, heading)
        if value:
            hero.set(field, value)
        elif heading == "role" or hero.has(field):
            hero.clear(field)
        else:
            raise Refusal(f"{hero.name} has no {heading} to remove.")
        if heading == "role":
            _list_as_player(draft, hero)
        draft.record(
            hero, SheetEdited(text=f"{hero.name}'s {heading} is {'noted' if self.text else 'removed'}.")
        )

    def _particular(self, draft: Draft, hero: Character, heading: str) -> tuple[Field[Any], object]:
        system = hero.get(sheet.SYSTEM)
        if heading == "origin":
            return sheet.ORIGIN, self.text and origin_named(system, self.text)
        if heading == "identity":
            return sheet.IDENTITY, self.text and match(self.text, ("public", "secret"), "kind of identity")
        if heading == "role":
            return sheet.NPC, match(self.text, ("player", "npc"), "role") == "npc"
        if heading == "code" and system != "icons":
            from ledger.commands.games.faserip.sheet import code_named

            return sheet.CODE, self.text and code_named(draft, self.text)
        return sheet.DETAIL[heading], self.text


class Adjust(Request):
    """Set any number on a sheet. It needs a reason, and has no consequence but the number."""

    command = "adjust"
    amount_field = "value"

    name: Name
    field: Name
    value: Name

    def decide(self, draft: Draft) -> None:
        hero = draft.character(self.name)
        game, adjusted = game_of(hero), figure(hero.values, self.field)
        if not draft.why:
            raise Refusal("An adjustment needs a reason. Add --why TEXT.")
        number, (field, _) = self._number(draft, hero, adjusted), adjusted.parts[0]
        kind, _, trait = field.key.partition(":")
        if adjusted.parts[-1][0] == sheet.MENTAL_DAMAGE:
            _set_mental_health(hero, number)
        elif kind == sheet.ABILITY.prefix and trait in game.vital_abilities and hero.has(game.full_vitality):
            rise = number - hero.get(field)
            hero.set(field, number)
            for score in (game.full_vitality, game.vitality):
                hero.add(score, rise, floor=0)
        else:
            if trait and not hero.has(field):
                raise Refusal(f"{hero.name} has no {adjusted.label} yet.")
            _keep_within_maximum(hero, field, number)
            hero.set(field, number)
        if field in (game.vitality, game.full_vitality) or adjusted.parts[-1][0] == sheet.MENTAL_DAMAGE:
            conditions.mend(draft, hero)
        draft.record(hero, ValueAdjusted(text=f"{hero.name}'s {adjusted.label} is adjusted."))

    def _number(self, draft: Draft, hero: Character, adjusted: Figure) -> int:
        field = adjusted.parts[0][0]
        kind = field.key.partition(":")[0]
        is_mental_health = adjusted.parts[-1][0] == sheet.MENTAL_DAMAGE
        if kind in (sheet.ABILITY.prefix, sheet.POWER.prefix, sheet.RESOURCES.key) and not is_mental_health:
            return game_of(hero).rating(draft, self.value)
        if kind != field.key and not is_mental_health:
            return check_level(hero.get(sheet.SYSTEM), kind, self.value)
        digits = self.value.removeprefix("-")
        if not (digits.isascii() and digits.isdigit() and int(digits) <= LARGEST):
            raise Refusal(
                f"'{self.value}' is not a whole number. `adjust` takes the new value, not a change."
            )
        number = int(self.value)
        allowed = is_mental_health or field in _MAY_BE_NEGATIVE
        if number < 0 and not (allowed or game_of(hero).may_be_negative(draft, hero, field)):
            raise Refusal(f"{adjusted.label} can't be less than 0 under the rules in force.")
        return number

    def _amount_as_field(self, amount: Any) -> Any:
        return str(amount)


def _set_mental_health(hero: Character, number: int) -> None:
    most = sum(hero.get(sheet.ABILITY[ability]) for ability in sheet.MENTAL)
    if number > most:
        raise Refusal(f"Mental Health can't be more than Reason + Intuition + Psyche, which is {most}.")
    hero.set(sheet.MENTAL_DAMAGE, most - number)


def _keep_within_maximum(hero: Character, field: Field[int], number: int) -> None:
    game = game_of(hero)
    if field == game.vitality and not hero.at_least(game.full_vitality, number):
        name = game.vitality.label
        raise Refusal(
            f"{hero.name}'s {name} can't be more than its maximum, {hero.peek(game.full_vitality)}. "
            f"Adjust max-{name.lower()} first."
        )
    if field == game.full_vitality and hero.at_least(game.vitality, number + 1):
        hero.set(game.vitality, number)
