"""Buying a character with points."""

from typing import NamedTuple

from ledger.aggregates.character import FASERIP
from ledger.engine import Draft
from ledger.errors import Refusal
from ledger.games import game_for, system_named
from ledger.games.game import Game
from ledger.games.shared.typed_traits import Trait, trait_in
from ledger.games.shared.vocabulary import TRAITS, identity_named, origin_named
from ledger.names import folded, match, same
from ledger.requests.build import Build


class Purchases(NamedTuple):
    """What a `Build` asks for, with its names settled. Each game reads and prices the values."""

    points: int | None
    origin: str | None
    identity: str | None
    code: str | None
    villain: bool
    raised: str | None
    scores: dict[str, str]
    """By ability, `resources` or `popularity`."""
    traits: list[Trait]


def build(draft: Draft, request: Build) -> None:
    system = system_named(request.system)
    game = game_for(system)
    if request.villain and system != "uh":
        raise game.lacks("price for being a villain", "Leave --villain out.")
    if request.raised and system != "msh":
        raise game.lacks("ability to raise", "Leave --raise out.")
    purchases = Purchases(
        request.points,
        request.origin and origin_named(system, request.origin),
        request.identity and identity_named(request.identity),
        request.code,
        request.villain,
        request.raised and match(request.raised, game.abilities, "ability"),
        _scores(game, [typed for typed in request.traits if not _is_named(typed)]),
        _traits(game, [typed for typed in request.traits if _is_named(typed)]),
    )
    game.handle(draft, request, draft.new_character(request.name, system, npc=request.npc), purchases)


def _is_named(typed: str) -> bool:
    return ":" in typed.partition("=")[0]


def _scores(game: Game, typed_scores: list[str]) -> dict[str, str]:
    initials = {ability[0]: ability for ability in FASERIP} if game.abilities == FASERIP else {}
    hint = "A trait is an ability, resources, popularity, or a kind and a name, like power:Flight=5."
    scores: dict[str, str] = {}
    for typed in typed_scores:
        word, _, value = typed.partition("=")
        name = initials.get(folded(word)) or match(
            word, (*game.abilities, *(("resources", "popularity") if initials else ())), "trait", hint
        )
        if not value.strip():
            raise Refusal(f"'{typed}' needs a value, like {name}=6.")
        if name in scores:
            raise Refusal(f"{name.title()} is given twice.")
        scores[name] = value.strip()
    return scores


def _traits(game: Game, typed_traits: list[str]) -> list[Trait]:
    traits: list[Trait] = []
    for typed in typed_traits:
        trait = trait_in(typed, (*TRAITS, "stunt"))
        if trait.kind in ("power", "talent"):
            trait = trait._replace(name=game.sheet.spelled(trait.name))
        if same(trait.name, [other.name for other in traits if other.kind == trait.kind]) is not None:
            raise Refusal(f"{trait.name} is given twice.")
        traits.append(trait)
    return traits
