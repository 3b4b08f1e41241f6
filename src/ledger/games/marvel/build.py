"""Buying a Marvel character, under the `point-buy` house rule."""

from ledger.aggregates import character as sheet
from ledger.aggregates.events.sheets import CharacterAdded
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.faserip.sheet import code_named, rating
from ledger.games.marvel.contacts import checked_contact, mark_outcast
from ledger.games.marvel.origin import set_origin
from ledger.games.marvel.picking import query_near_miss
from ledger.games.marvel.scores import ability_ranks, set_scores, starting_number
from ledger.games.marvel.secondary import set_popularity
from ledger.games.marvel.sources import EQUIPMENT, INBORN
from ledger.games.marvel.talents import slots_filled
from ledger.games.shared.build import Purchases
from ledger.games.shared.creation.bill import Bill
from ledger.games.shared.typed_traits import Trait
from ledger.games.shared.vocabulary import check_level
from ledger.names import listed, match, same
from ledger.requests.build import Build
from rules.faserip.ranks import Rank
from rules.marvel.generation import powers
from rules.marvel.generation.contacts import is_home_race
from rules.marvel.generation.origins import ALIEN, ALTERED_HUMAN, HI_TECH, MUTANT, NORMAL, adjusted
from rules.marvel.generation.point_buy import POINT_BUY, Prices
from rules.marvel.generation.random_ranks import modified
from rules.marvel.generation.secondary import UNROLLED_RESOURCES
from rules.marvel.generation.settings import POINTS
from rules.marvel.generation.talents import HI_TECH_CATEGORIES
from rules.marvel.house.switches import POINT_BUY as SWITCH
from rules.marvel.lists import POWERS, TALENTS, Listed
from rules.marvel.settings import STUNTS_MASTERY
from rules.tables import Table


def build(draft: Draft, hero: Character, purchases: Purchases, request: Build) -> None:
    if not draft.rules.applies(SWITCH):
        raise Refusal(f"Buying a Marvel character is a house rule. Run `hero rule on {SWITCH.name}` first.")
    if "popularity" in purchases.scores:
        raise Refusal("Popularity can't be bought. It follows from --origin and --identity.")
    if purchases.origin:
        set_origin(hero, purchases.origin)
    if purchases.code:
        hero.set(sheet.CODE, code_named(draft, purchases.code))
    bill, prices = Bill(purchases.points or draft.rules.number(POINTS)), Prices(draft.rules.table(POINT_BUY))
    for name, typed in purchases.scores.items():
        bill.charge(*_buy_score(hero, prices, name, rating(draft, typed)))
    for trait in sorted(purchases.traits, key=lambda trait: trait.kind == "stunt"):
        bill.charge(f"{trait.kind}s", _buy_trait(draft, hero, prices, trait))
    spent = bill.settle(hero)
    if missing := [ability.title() for ability in sheet.FASERIP if ability not in purchases.scores]:
        raise Refusal(f"All seven abilities are bought. Add {listed(missing)}, like {missing[0].lower()}=Ty.")
    notes = _adjust_abilities(draft, hero, purchases.raised)
    _settle_resources(draft, hero)
    _apply_origin_to_traits(draft, hero)
    details = [spent, *notes, set_scores(hero), set_popularity(draft, hero, purchases.identity, ())]
    draft.record(hero, CharacterAdded(text=f"{hero.name} joins the campaign.", detail="; ".join(details)))


def _buy_score(hero: Character, prices: Prices, name: str, number: int) -> tuple[str, int]:
    if number < 1:
        raise Refusal(f"{name.title()} is at least Feeble 1.")
    if name == "resources":
        hero.set(sheet.RESOURCES, number)
        return "Resources", prices.resources(number)
    hero.set(sheet.ABILITY[name], number)
    return "abilities", prices.ability(number)


def _buy_trait(draft: Draft, hero: Character, prices: Prices, trait: Trait) -> int:
    if trait.kind == "power":
        return _buy_power(draft, hero, prices, trait)
    if trait.kind == "stunt":
        _master_stunt(draft, hero, trait)
        return prices.stunt
    check_level("msh", trait.kind, trait.value or "1")
    if trait.kind == "contact":
        hero.set(sheet.CONTACT[checked_contact(draft, hero, trait.name, ())], 1)
        return prices.contact
    hero.set(sheet.TALENT[trait.name], 1)
    row = _listed(draft, TALENTS, trait.name)
    return prices.talent(slots_filled(draft, row) if row else 1)


def _buy_power(draft: Draft, hero: Character, prices: Prices, trait: Trait) -> int:
    origin = hero.get(sheet.ORIGIN)
    if origin == NORMAL:
        raise Refusal("Normal Folks have no powers. Choose another --origin.")
    has_no_rank = powers.rule_for(draft.rules.table(powers.POWER_RULES), trait.name).rank == Rank.SHIFT_0
    if trait.value is None and not has_no_rank:
        raise Refusal(f'{trait.name} needs a rank, like "power:{trait.name}=Rm".')
    number = rating(draft, trait.value or "0")
    hero.set(sheet.POWER[trait.name], number)
    if origin and origin != ALIEN:
        hero.set(sheet.POWER_SOURCE[trait.name], EQUIPMENT if origin == HI_TECH else INBORN)
    row = _listed(draft, POWERS, trait.name)
    return prices.power(number, powers.slots_filled(row, origin) if row else 1)


def _listed(draft: Draft, table: Table[Listed], name: str) -> Listed | None:
    known = {row.name: row for row in draft.rules.table(table)}
    query_near_miss(draft, name, known)
    return known.get(same(name, known) or "")


def _master_stunt(draft: Draft, hero: Character, trait: Trait) -> None:
    typed, _, title = trait.name.partition(":")
    if not title.strip() or trait.value:
        raise Refusal("A stunt needs its power and its title, like 'stunt:Flight: Sonic boom'.")
    power = match(typed, hero.peek_all(sheet.POWER), "power", "Buy the power too.")
    for count in (sheet.STUNT_ATTEMPTS, sheet.STUNT_SUCCESSES):
        hero.set(count[f"{power}: {title.strip()}"], draft.rules.number(STUNTS_MASTERY))


def _adjust_abilities(draft: Draft, hero: Character, chosen: str | None) -> list[str]:
    origin, ranks = hero.get(sheet.ORIGIN), ability_ranks(hero)
    raised = adjusted(origin, ranks)
    if chosen and origin != ALTERED_HUMAN:
        raise Refusal(f"Only an altered human raises an ability. Add --origin {ALTERED_HUMAN}.")
    if chosen:
        raised[chosen] = modified(ranks[chosen], 1)
    raised = {ability: rank for ability, rank in raised.items() if rank > ranks[ability]}
    for ability, rank in raised.items():
        hero.set(sheet.ABILITY[ability], starting_number(draft, rank))
    return [f"the origin raises {ability.title()} to {rank.word}" for ability, rank in raised.items()]


def _settle_resources(draft: Draft, hero: Character) -> None:
    origin, bought = hero.get(sheet.ORIGIN), Rank.of(hero.get(sheet.RESOURCES))
    if origin == MUTANT and bought > Rank.FEEBLE:
        hero.set(sheet.RESOURCES, starting_number(draft, modified(bought, -1)))
    elif not bought and origin in UNROLLED_RESOURCES:
        hero.set(sheet.RESOURCES, starting_number(draft, UNROLLED_RESOURCES[origin]))
    elif not bought:
        draft.warn(f"{hero.name} has no Resources, as none were bought.")


def _apply_origin_to_traits(draft: Draft, hero: Character) -> None:
    origin, contacts = hero.get(sheet.ORIGIN), hero.peek_all(sheet.CONTACT)
    if origin == ALIEN and len(contacts) > 1:
        raise Refusal("An alien starts with one contact at most.")
    if origin == ALIEN and not any(map(is_home_race, contacts)):
        mark_outcast(hero)
    if origin != HI_TECH:
        return
    if not contacts:
        raise Refusal("A Hi-Tech hero needs a contact: the organization behind them. Add contact:NAME.")
    unfit = {row.name for row in draft.rules.table(TALENTS) if row.category not in HI_TECH_CATEGORIES}
    if set(hero.peek_all(sheet.TALENT)) <= unfit:
        raise Refusal("A Hi-Tech hero needs a scientific or professional talent, like talent:Engineering.")
