"""The point method."""

from ledger.aggregates import character as sheet
from ledger.aggregates.events.sheets import CharacterAdded
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games import game_of
from ledger.games.faserip.sheet import rating
from ledger.games.shared.build import Purchases
from ledger.games.shared.creation.bill import Bill
from ledger.games.universal_heroes.abilities import human_maximum, only_normals, set_four_scores
from ledger.games.universal_heroes.traits import priced, to_explain
from ledger.names import listed
from ledger.requests.build import Build
from rules.faserip.ranks import Rank
from rules.universal_heroes.abilities import NORMAL
from rules.universal_heroes.point_buy import POINT_BUY, Prices, is_opposed
from rules.universal_heroes.settings import POINTS


def build(draft: Draft, hero: Character, purchases: Purchases, request: Build) -> None:
    if purchases.origin not in (None, NORMAL):
        raise only_normals(purchases.origin)
    if purchases.code:
        raise game_of(hero).lacks("Karma codes")
    hero.set(sheet.ORIGIN, NORMAL)
    bill, prices = Bill(purchases.points or draft.rules.number(POINTS)), Prices(draft.rules.table(POINT_BUY))
    for ability in sheet.FASERIP:
        rank = _ability(draft, ability, purchases.scores.get(ability))
        hero.set(sheet.ABILITY[ability], rank.standard)
        bill.charge("abilities", prices.ability(rank))
    resources = _rank(draft, "resources", purchases.scores.get("resources"))
    hero.set(sheet.RESOURCES, resources.standard)
    bill.charge("Resources", prices.resources(resources))
    popularity = _popularity(draft, purchases)
    _set_popularity(hero, popularity, purchases.identity)
    bill.charge("Popularity", prices.popularity(popularity, villain=purchases.villain))
    for kind, name, level in purchases.traits:
        if kind == "power":
            raise Refusal("A Normal has no powers. Enter any other origin with `hero add --system uh`.")
        trait = priced(draft, kind, name, level)
        trait.take(hero)
        bill.charge(f"{kind}s", prices.trait(kind, trait.cost))
    details = [bill.settle(hero), set_four_scores(hero)]
    if purchases.traits and draft.rules.is_stand_in(POINT_BUY):
        details.append("quirks, talents and contacts are at stand-in prices")
    if names := to_explain(hero):
        details.append(f"the background should explain {listed(names)}")
    draft.record(hero, CharacterAdded(text=f"{hero.name} joins the campaign.", detail="; ".join(details)))


def _rank(draft: Draft, name: str, typed: str | None) -> Rank:
    if typed is None:
        return Rank.TYPICAL
    number = rating(draft, typed)
    if (rank := Rank.of(number)) < Rank.FEEBLE:
        raise Refusal(f"{name.title()} is at least Feeble.")
    if number != rank.standard:
        draft.warn(f"Points buy whole ranks, so {name.title()} {number} is {rank.word} {rank.standard}.")
    return rank


def _ability(draft: Draft, ability: str, typed: str | None) -> Rank:
    rank, (most, words) = _rank(draft, ability, typed), human_maximum(draft, ability)
    if rank > most:
        raise Refusal(f"{ability.title()} can't be {rank.word}: a Normal stops at {words}.")
    return rank


def _popularity(draft: Draft, purchases: Purchases) -> int:
    typed = purchases.scores.get("popularity", "0")
    sign, size = -1 if typed.startswith("-") else 1, typed.lstrip("+-")
    number = sign * rating(draft, size)
    if number == 0 or is_opposed(number, villain=purchases.villain):
        return number
    return sign * _rank(draft, "popularity", size).standard


def _set_popularity(hero: Character, popularity: int, identity: str | None) -> None:
    hero.set(sheet.POPULARITY, popularity)
    if identity:
        hero.set(sheet.IDENTITY, identity)
    if identity == "secret":
        hero.set(sheet.CIVILIAN_POPULARITY, max(0, popularity))
