"""Buying a character with points."""

from typing import NamedTuple

from ledger.aggregates.character import FASERIP
from ledger.commands.draft import Draft
from ledger.commands.games import game_for, system_named
from ledger.commands.games.game import Game
from ledger.commands.games.vocabulary import TRAITS, identity_named, origin_named
from ledger.commands.request import Request
from ledger.commands.typed_traits import Trait, trait_in
from ledger.errors import Refusal
from ledger.inputs import Name, Positive, Text
from ledger.names import folded, match, same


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


class Build(Request):
    """Each trait is `fighting=Rm`, `resources=Ex`, `power:Flight=Am`, `talent:Guns`, and so on."""

    command = "build"
    amount_field = "points"

    name: Name
    system: Name = "msh"
    traits: tuple[Text, ...] = ()
    points: Positive | None = None
    origin: Name | None = None
    identity: Name | None = None
    code: Name | None = None
    npc: bool = False
    villain: bool = False
    """Universal Heroes: Popularity runs the other way."""
    raised: Name | None = None
    """Marvel: the ability that an altered human raises."""

    def decide(self, draft: Draft) -> None:
        system = system_named(self.system)
        game = game_for(system)
        if self.villain and system != "uh":
            raise game.lacks("price for being a villain", "Leave --villain out.")
        if self.raised and system != "msh":
            raise game.lacks("ability to raise", "Leave --raise out.")
        purchases = Purchases(
            self.points,
            self.origin and origin_named(system, self.origin),
            self.identity and identity_named(self.identity),
            self.code,
            self.villain,
            self.raised and match(self.raised, game.abilities, "ability"),
            _scores(game, [typed for typed in self.traits if not _is_named(typed)]),
            _traits(game, [typed for typed in self.traits if _is_named(typed)]),
        )
        game.build(draft, draft.new_character(self.name, system, npc=self.npc), purchases)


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
            trait = trait._replace(name=game.spelled(trait.name))
        if same(trait.name, [other.name for other in traits if other.kind == trait.kind]) is not None:
            raise Refusal(f"{trait.name} is given twice.")
        traits.append(trait)
    return traits
