"""Buying a Marvel character, under the `point-buy` house rule."""

from collections import Counter

from ledger.aggregates import character as sheet
from ledger.aggregates.events.creation import Adjustment, CharacterBought
from ledger.aggregates.generation import POINTS_LEFT
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.faserip.creation import ability_ranks, bought_number, set_scores
from ledger.games.faserip.rating import rating
from ledger.games.faserip.sheet import code_named, query_name, starting_number
from ledger.games.marvel.abilities import check_may_raise, figure_popularity, set_origin
from ledger.games.marvel.talents import checked_contact, mark_outcast, slots_filled
from ledger.games.shared.build import points_left
from ledger.games.shared.vocabulary import Trait, check_level
from ledger.names import listed, match, same
from ledger.requests.build import Build
from rules.faserip.ranks import Rank
from rules.faserip.scores import FASERIP
from rules.marvel.generation import origins, powers
from rules.marvel.generation.origins import ALIEN, HI_TECH, NORMAL
from rules.marvel.generation.point_buy import POINT_BUY, price
from rules.marvel.generation.settings import POINTS
from rules.marvel.generation.traits import HI_TECH_CATEGORIES, is_home_race
from rules.marvel.house.switches import POINT_BUY as SWITCH
from rules.marvel.lists import POWERS, TALENTS, Listed
from rules.marvel.settings import STUNTS_MASTERY
from rules.tables import Table

OPTIONS = ("raised", "code")


def build(draft: Draft, hero: Character, scores: dict[str, str], traits: list[Trait], request: Build) -> None:
    draft.rules.require(SWITCH)
    if "popularity" in scores:
        raise Refusal("not-for-sale", "Popularity can't be bought. It follows from origin and identity.")
    if request.origin:
        set_origin(hero, request.origin)
    if request.code:
        hero.set(sheet.CODE, code_named(draft, request.code))
    budget, prices = request.points or draft.rules.number(POINTS), draft.rules.table(POINT_BUY)
    bill: Counter[str] = Counter()
    for name, typed in scores.items():
        number = bought_number(draft, name, typed)
        heading, item = ("Resources", "resource") if name == "resources" else ("abilities", "ability")
        hero.set(sheet.RESOURCES if name == "resources" else sheet.ABILITY[name], number)
        bill[heading] += price(prices, item, number)
    for trait in sorted(traits, key=lambda trait: trait.kind == "stunt"):
        bill[f"{trait.kind}s"] += price(prices, *_buy(draft, hero, trait))
    hero.set(POINTS_LEFT, points_left(bill, budget))
    if missing := [ability for ability in FASERIP if ability not in scores]:
        facts = {"missing": listed(map(str.title, missing)), "first": missing[0]}
        raise Refusal(
            "abilities-unbought", "All seven abilities are bought. Add {missing}, like {first}=Ty.", **facts
        )
    raised = _apply_origin(draft, hero, request.raised)
    figured = set_scores(hero)
    figured["popularity"] = sum(figure_popularity(draft, hero, request.identity).values())
    draft.record(hero, CharacterBought(budget=budget, bill=bill, scores=figured, adjustments=raised))


def _buy(draft: Draft, hero: Character, trait: Trait) -> tuple[str, int, int]:
    """Put it on the sheet, and give what its price goes by: an item, a rank number and slots."""
    if trait.kind == "power":
        return "power", *_buy_power(draft, hero, trait)
    if trait.kind == "stunt":
        _master_stunt(draft, hero, trait)
        return "power-stunt", 0, 1
    check_level("msh", trait.kind, trait.value or "1")
    if trait.kind == "contact":
        hero.set(sheet.CONTACT[checked_contact(draft, hero, trait.name)], 1)
        return "contact", 0, 1
    hero.set(sheet.TALENT[trait.name], 1)
    row = _listed(draft, TALENTS, trait.name)
    return "talent", 0, slots_filled(draft, row) if row else 1


def _buy_power(draft: Draft, hero: Character, trait: Trait) -> tuple[int, int]:
    if (origin := hero.get(sheet.ORIGIN)) == NORMAL:
        raise Refusal("normal-folks-powerless", "Normal Folks have no powers. Choose another origin.")
    has_no_rank = powers.rule_for(draft.rules.table(powers.POWER_RULES), trait.name).rank == Rank.SHIFT_0
    if trait.value is None and not has_no_rank:
        raise Refusal("power-without-rank", '{name} needs a rank, like "power:{name}=Rm".', name=trait.name)
    hero.set(sheet.POWER[trait.name], number := rating(draft, trait.value or "0"))
    if origin and origin != ALIEN:
        hero.set(sheet.POWER_SOURCE[trait.name], powers.usual_source(origin))
    row = _listed(draft, POWERS, trait.name)
    return number, powers.slots_filled(row, origin) if row else 1


def _listed(draft: Draft, table: Table[Listed], name: str) -> Listed | None:
    known = {row.name: row for row in draft.rules.table(table)}
    query_name(draft, name, known)
    return known.get(same(name, known) or "")


def _master_stunt(draft: Draft, hero: Character, trait: Trait) -> None:
    typed, _, title = trait.name.partition(":")
    if not title.strip() or trait.value:
        raise Refusal("not-a-stunt", "A stunt needs its power and title, like 'stunt:Flight: Sonic boom'.")
    power = match(typed, hero.peek_all(sheet.POWER), "power", "Buy the power too.")
    for count in (sheet.STUNT_ATTEMPTS, sheet.STUNT_SUCCESSES):
        hero.set(count[f"{power}: {title.strip()}"], draft.rules.number(STUNTS_MASTERY))


def _apply_origin(draft: Draft, hero: Character, chosen: str | None) -> tuple[Adjustment, ...]:
    origin, ranks, contacts = hero.get(sheet.ORIGIN), ability_ranks(hero), hero.peek_all(sheet.CONTACT)
    check_may_raise(origin, wanted=bool(chosen))
    adjusted = origins.adjusted(origin, ranks, chosen)
    raised = {ability: rank for ability, rank in adjusted.items() if rank > ranks[ability]}
    for ability, rank in raised.items():
        hero.set(sheet.ABILITY[ability], starting_number(draft, rank))
    bought = Rank.of(hero.get(sheet.RESOURCES))
    if (resources := origins.bought_resources(origin, bought)) != bought:
        hero.set(sheet.RESOURCES, starting_number(draft, resources))
    elif not bought:
        draft.warn("no-resources-bought", hero=hero.stream)
    if origin == ALIEN and len(contacts) > 1:
        raise Refusal("alien-contacts", "An alien starts with one contact at most.")
    if origin == ALIEN and not any(map(is_home_race, contacts)):
        mark_outcast(hero)
    if origin == HI_TECH and not contacts:
        raise Refusal("hi-tech-contact", "A Hi-Tech hero needs a contact: the organization behind them.")
    if origin == HI_TECH:
        unfit = {row.name for row in draft.rules.table(TALENTS) if row.category not in HI_TECH_CATEGORIES}
        if set(hero.peek_all(sheet.TALENT)) <= unfit:
            raise Refusal("hi-tech-talent", "A Hi-Tech hero needs a scientific or professional talent.")
    return tuple(Adjustment("origin", ability, rank.word) for ability, rank in raised.items())
