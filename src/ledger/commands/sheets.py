"""Changing a sheet's particulars, outside any rule."""

from typing import Any

from ledger.aggregates import character as sheet
from ledger.aggregates import roster
from ledger.aggregates.character_events import SheetEdited
from ledger.aggregates.fields import Field
from ledger.commands.draft import Draft
from ledger.commands.games.vocabulary import identity_named, origin_named
from ledger.commands.request import Request
from ledger.commands.subject import Character
from ledger.errors import Refusal
from ledger.inputs import Name, Text
from ledger.names import folded, match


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
            return sheet.IDENTITY, self.text and identity_named(self.text)
        if heading == "role":
            return sheet.NPC, match(self.text, ("player", "npc"), "role") == "npc"
        if heading == "code" and system != "icons":
            from ledger.commands.games.faserip.sheet import code_named

            return sheet.CODE, self.text and code_named(draft, self.text)
        return sheet.DETAIL[heading], self.text
