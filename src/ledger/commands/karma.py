"""Karma and Determination: earning, spending and advancing. Popularity too."""

from typing import Annotated, Any

from pydantic import Field

from ledger.commands import conditions
from ledger.commands.draft import Draft
from ledger.commands.games import common_game, game_of, in_play, playing
from ledger.commands.request import Request
from ledger.inputs import Count, Name, Positive, Text


class Award(Request):
    """Karma won or lost. Each of `deeds` is an amount, a percentage or a deed: `40`, `-50%`, `rescue=2`."""

    command = "award"
    amount_field = "deeds"
    character_field = "names"

    names: Text
    deeds: Annotated[tuple[Name, ...], Field(min_length=1)]
    split: bool = False

    def decide(self, draft: Draft) -> None:
        heroes = draft.characters(self.names)
        if self.names.casefold() == "all":
            heroes = [
                hero
                for hero in heroes
                if hero.has(game_of(hero).full_vitality) and not hero.has_condition(conditions.DEAD)
            ] or heroes
        heroes = [in_play(hero) for hero in heroes]
        common_game(heroes, "share an award (name each game's heroes apart)").award(draft, heroes, self)

    def _amount_as_field(self, amount: Any) -> Any:
        return (str(amount),)


class Spend(Request):
    """Karma spent with no roll logged. In Icons, `on` names the use of Determination."""

    command = "spend"

    name: Name
    amount: Positive
    on: Name | None = None
    tag: Name | None = None
    from_pool: bool = False

    def decide(self, draft: Draft) -> None:
        hero, game = playing(draft, self.name)
        game.spend(draft, hero, self)


class Popularity(Request):
    """A change of reputation. `change` is an amount or a deed."""

    command = "popularity"
    amount_field = "change"

    name: Name
    change: Name
    civilian: bool = False

    def decide(self, draft: Draft) -> None:
        hero, game = playing(draft, self.name)
        game.popularity(draft, hero, self)

    def _amount_as_field(self, amount: Any) -> Any:
        return str(amount)


class Bank(Request):
    """Move Karma into the advancement fund, for good."""

    command = "bank"

    name: Name
    amount: Positive
    purpose: Name

    def decide(self, draft: Draft) -> None:
        hero, game = playing(draft, self.name)
        game.bank(draft, hero, self)


class Advance(Request):
    """Raise a trait a point or `to` a number, or gain `power:NAME=N`, `talent:NAME`, `contact:NAME=N`."""

    command = "advance"
    amount_field = "to"

    name: Name
    trait: Name
    to: Count | None = None
    teacher: Name = "npc"
    milestone: Name | None = None
    instead_of: Name | None = None
    """Icons: the ability that gives up a level, or the specialty that is traded in."""
    swap: Name | None = None
    limit: Name | None = None
    """Icons: the limit that pays for a power's new extra."""

    def decide(self, draft: Draft) -> None:
        hero, game = playing(draft, self.name)
        conditions.refuse_if_dead(hero)
        game.advance(draft, hero, self)
