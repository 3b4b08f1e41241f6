"""Entering a ready-made or modeled character."""

from typing import Annotated

from pydantic import Field

from ledger.commands.draft import Draft
from ledger.commands.games import game_for, system_named
from ledger.commands.games.game import Game
from ledger.commands.games.vocabulary import check_level, identity_named, origin_named
from ledger.commands.ready import ReadyMade, enter
from ledger.commands.request import Request
from ledger.errors import Refusal
from ledger.inputs import Count, Name, Signed, Text
from ledger.names import same


class Add(Request):
    """`abilities` is a line such as `Rm Am In In Ex Gd In`. Powers are `NAME=RANK`; levels, `NAME=2`."""

    command = "add"
    amount_field = "karma"

    name: Name
    abilities: Text
    system: str = "msh"
    origin: Name | None = None
    identity: Name | None = None
    health: Count | None = None
    karma: Signed | None = None
    resources: Name | None = None
    popularity: Signed | None = None
    powers: tuple[Name, ...] = ()
    talents: tuple[Name, ...] = ()
    contacts: tuple[Name, ...] = ()
    specialties: tuple[Name, ...] = ()
    qualities: tuple[Name, ...] = ()
    challenges: tuple[Name, ...] = ()
    code: Name | None = None
    npc: bool = False
    count: Annotated[int, Field(ge=1, le=1000)] = 1

    def decide(self, draft: Draft) -> None:
        system = system_named(self.system)
        game = game_for(system)
        ready = ReadyMade(
            name=self.name,
            system=system,
            abilities=game.abilities_in(draft, self.abilities),
            npc=self.npc,
            origin=self.origin and origin_named(system, self.origin),
            identity=self.identity and identity_named(self.identity),
            code=self.code,
            health=self.health,
            karma=self.karma,
            resources=game.rating(draft, self.resources) if self.resources else None,
            popularity=self.popularity,
            powers=_powers(draft, game, self.powers),
            talents=_levels(system, "talent", self.talents),
            contacts=_levels(system, "contact", self.contacts),
            specialties=_levels(system, "specialty", self.specialties),
            qualities=tuple(_levels(system, "quality", self.qualities, levelled=False)),
            challenges=tuple(_levels(system, "challenge", self.challenges, levelled=False)),
        )
        for trait in (*ready.powers, *ready.talents):
            game.query_name(draft, trait)
        names = [f"{self.name}{n}" for n in range(1, self.count + 1)] if self.count > 1 else [self.name]
        for name in names:
            hero = enter(draft, ready.model_copy(update={"name": name}))
            if (self.karma or 0) < 0 and not game.may_be_negative(draft, hero, game.currency):
                raise Refusal(f"{game.currency.label} can't be less than 0 under the rules in force.")


def _powers(draft: Draft, game: Game, typed: tuple[str, ...]) -> dict[str, int]:
    powers: dict[str, int] = {}
    for power in typed:
        name, equals, rank = power.rpartition("=")
        if not equals or not name.strip():
            raise Refusal(f"'{power}' needs a name and a rank, like --power Flight=5. For no rank, use =0.")
        _put_once(powers, name.strip(), game.rating(draft, rank))
    return powers


def _levels(system: str, kind: str, typed: tuple[str, ...], *, levelled: bool = True) -> dict[str, int]:
    levels: dict[str, int] = {}
    for trait in typed:
        name, _, level = trait.rpartition("=") if levelled and "=" in trait else (trait, "", "1")
        _put_once(levels, name.strip(), check_level(system, kind, level))
    return levels


def _put_once(traits: dict[str, int], name: str, number: int) -> None:
    if not name:
        raise Refusal("A name can't be blank.")
    if same(name, traits) is not None:
        raise Refusal(f"{name} is given twice.")
    traits[name] = number
