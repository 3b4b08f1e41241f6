"""The point method."""

from collections import Counter

from ledger.aggregates import character as sheet
from ledger.aggregates.events.creation import CharacterBought
from ledger.aggregates.generation import POINTS_LEFT
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.faserip.creation import bought_number, set_popularity
from ledger.games.faserip.rating import rating
from ledger.games.shared.build import points_left
from ledger.games.shared.vocabulary import Trait
from ledger.games.universal_heroes.abilities import human_maximum, set_four_scores, set_origin
from ledger.games.universal_heroes.traits import priced, to_explain
from ledger.requests.build import Build
from rules.faserip.ranks import Rank
from rules.faserip.scores import FASERIP
from rules.universal_heroes.abilities import NORMAL
from rules.universal_heroes.point_buy import POINT_BUY, Prices, is_opposed
from rules.universal_heroes.settings import POINTS

OPTIONS = ("villain",)


def build(draft: Draft, hero: Character, scores: dict[str, str], traits: list[Trait], request: Build) -> None:
    set_origin(hero, request.origin or NORMAL)
    budget, prices = request.points or draft.rules.number(POINTS), Prices(draft.rules.table(POINT_BUY))
    bill: Counter[str] = Counter()
    for ability in FASERIP:
        rank = _ability(draft, ability, scores.get(ability))
        hero.set(sheet.ABILITY[ability], rank.standard)
        bill["abilities"] += prices.rank("ability", rank)
    resources = _rank(draft, "resources", scores.get("resources"))
    hero.set(sheet.RESOURCES, resources.standard)
    bill["Resources"] = prices.rank("resources", resources)
    popularity = _popularity(draft, scores.get("popularity", "0"), villain=request.villain)
    set_popularity(hero, popularity, request.identity)
    bill["Popularity"] = prices.popularity(popularity, villain=request.villain)
    for kind, name, level in traits:
        if kind == "power":
            raise Refusal("normals-powerless", "A Normal has no powers.")
        trait = priced(draft, kind, name, level)
        trait.take(hero)
        bill[f"{kind}s"] += prices.trait(kind, trait.cost)
    hero.set(POINTS_LEFT, points_left(bill, budget))
    bought = CharacterBought(
        budget=budget,
        bill=bill,
        scores=set_four_scores(hero),
        stand_in_prices=bool(traits) and draft.rules.is_stand_in(POINT_BUY),
        to_explain=tuple(to_explain(hero)),
    )
    draft.record(hero, bought)


def _rank(draft: Draft, name: str, typed: str | None) -> Rank:
    rank = Rank.of(number := Rank.TYPICAL.standard if typed is None else bought_number(draft, name, typed))
    if number != rank.standard:
        draft.warn("whole-ranks", score=name, given=number, kept=rank.standard)
    return rank


def _ability(draft: Draft, ability: str, typed: str | None) -> Rank:
    if (rank := _rank(draft, ability, typed)) > (most := human_maximum(draft, ability)).max_rank:
        raise Refusal(
            "superhuman",
            "{ability} can't be {rank}: a Normal stops at the {kind} maximum, {most}.",
            ability=ability.title(),
            rank=rank.word,
            most=most.max_rank.word,
            kind="stand-in human" if most.stand_in else "human",
        )
    return rank


def _popularity(draft: Draft, typed: str, *, villain: bool) -> int:
    sign, size = -1 if typed.startswith("-") else 1, typed.lstrip("+-")
    number = sign * rating(draft, size)
    if number == 0 or is_opposed(number, villain=villain):
        return number
    return sign * _rank(draft, "popularity", size).standard
