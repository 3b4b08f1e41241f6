"""Entering a ready-made or modeled character."""

from collections.abc import Callable
from functools import partial

from ledger.engine import Draft
from ledger.errors import Refusal
from ledger.games import game_for, system_named
from ledger.games.shared.ready import enter
from ledger.games.shared.vocabulary import (
    check_level,
    check_new,
    check_sign,
    identity_named,
    origin_named,
    unrated_power,
)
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
        powers=_traits(request.powers, partial(game.sheet.rating, draft), otherwise=None),
        talents=_traits(request.talents, partial(check_level, system, "talent")),
        contacts=_traits(request.contacts, partial(check_level, system, "contact")),
        specialties=_traits(request.specialties, partial(check_level, system, "specialty")),
        qualities=tuple(_traits(request.qualities, partial(check_level, system, "quality"), whole=True)),
        challenges=tuple(_traits(request.challenges, partial(check_level, system, "challenge"), whole=True)),
    )
    for trait in (*ready.powers, *ready.talents):
        game.sheet.query_name(draft, trait)
    for number in range(1, request.count + 1):
        name = f"{request.name}{number}" if request.count > 1 else request.name
        hero = enter(draft, ready.model_copy(update={"name": name}))
        check_sign(draft, hero, game.currency, request.karma or 0)


def _traits(
    typed: tuple[str, ...],
    number_of: Callable[[str], int],
    *,
    otherwise: str | None = "1",
    whole: bool = False,
) -> dict[str, int]:
    """Each is NAME=NUMBER, or a name that has `otherwise`. If `whole`, an equals sign is part of the name."""
    traits: dict[str, int] = {}
    for each in typed:
        name, _, number = each.rpartition("=") if "=" in each and not whole else (each, "", otherwise)
        if number is None:
            raise unrated_power(each)
        if not (name := name.strip()):
            raise Refusal("blank-name", "A name can't be blank.")
        check_new(name, traits)
        traits[name] = number_of(number)
    return traits
