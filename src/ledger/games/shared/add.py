"""Entering a ready-made or modeled character."""

from ledger.engine import Draft
from ledger.errors import Refusal
from ledger.games import game_for, system_named
from ledger.games.game import Game
from ledger.games.shared.ready import enter
from ledger.games.shared.vocabulary import check_level, identity_named, origin_named
from ledger.names import same
from ledger.requests.add import Add
from ledger.requests.import_ import ReadyMade


def add(draft: Draft, request: Add) -> None:
    system = system_named(request.system)
    game = game_for(system)
    ready = ReadyMade(
        name=request.name,
        system=system,
        abilities=game.sheet.abilities_in(draft, request.abilities),
        npc=request.npc,
        origin=request.origin and origin_named(system, request.origin),
        identity=request.identity and identity_named(request.identity),
        code=request.code,
        health=request.health,
        karma=request.karma,
        resources=game.sheet.rating(draft, request.resources) if request.resources else None,
        popularity=request.popularity,
        powers=_powers(draft, game, request.powers),
        talents=_levels(system, "talent", request.talents),
        contacts=_levels(system, "contact", request.contacts),
        specialties=_levels(system, "specialty", request.specialties),
        qualities=tuple(_levels(system, "quality", request.qualities, levelled=False)),
        challenges=tuple(_levels(system, "challenge", request.challenges, levelled=False)),
    )
    for trait in (*ready.powers, *ready.talents):
        game.sheet.query_name(draft, trait)
    names = (
        [f"{request.name}{n}" for n in range(1, request.count + 1)] if request.count > 1 else [request.name]
    )
    for name in names:
        hero = enter(draft, ready.model_copy(update={"name": name}))
        if (request.karma or 0) < 0 and not game.sheet.may_be_negative(draft, hero, game.currency):
            raise Refusal(f"{game.currency.label} can't be less than 0 under the rules in force.")


def _powers(draft: Draft, game: Game, typed: tuple[str, ...]) -> dict[str, int]:
    powers: dict[str, int] = {}
    for power in typed:
        name, equals, rank = power.rpartition("=")
        if not equals or not name.strip():
            raise Refusal(f"'{power}' needs a name and a rank, like --power Flight=5. For no rank, use =0.")
        _put_once(powers, name.strip(), game.sheet.rating(draft, rank))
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
