"""The advancement fund, and the seven things that Karma can buy."""

from typing import NamedTuple

from ledger.aggregates import character as sheet
from ledger.aggregates.character import FUND, FUND_PURPOSE, KARMA, STUDY_FUND
from ledger.aggregates.events.karma import TraitAdvanced
from ledger.aggregates.fields import Field
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games import game_of
from ledger.games.faserip import clocks
from ledger.games.faserip.sheet import query_name, rating, spelled
from ledger.games.faserip.shifts import has_talent
from ledger.games.shared.vitality import set_ability
from ledger.names import folded, match, same, starting
from ledger.requests.advance import Advance
from rules.marvel import prices, settings, talents


class _Purchase(NamedTuple):
    purpose: str
    trait: str
    field: Field[int]
    old: int | None
    new: int
    price: int
    verb: str
    """What the hero does, after their name: `raises Fighting`."""
    workings: str | None = None


def advance(draft: Draft, hero: Character, request: Advance) -> None:
    if request.milestone or request.instead_of or request.swap:
        raise Refusal("Only Icons has milestones and trades. Here, advancement is bought with Karma.")
    kind, colon, rest = request.trait.partition(":")
    is_new = colon and same(request.trait, hero.peek_all(sheet.POWER)) is None
    purchase = (
        _addition(draft, hero, kind, rest, request)
        if is_new
        else _rise(draft, hero, request.trait, request.to)
    )
    _pay(hero, purchase)
    if purchase.purpose == "ability":
        set_ability(draft, hero, purchase.trait, purchase.new)
    else:
        hero.set(purchase.field, purchase.new)
    if purchase.purpose == "new-power" and hero.get(sheet.ORIGIN) == "hi-tech":
        hero.set(sheet.POWER_SOURCE[purchase.trait], "equipment")
    event = TraitAdvanced(
        text=f"{hero.name} {purchase.verb} for {purchase.price:,} Karma.",
        detail=purchase.workings,
        trait=purchase.trait,
        old=purchase.old,
        new=purchase.new,
        price=purchase.price,
    )
    draft.record(hero, event)


def _price(draft: Draft, purchase: str) -> prices.Price:
    return prices.price_of(draft.rules.table(prices.PRICES), purchase)


def _rise(draft: Draft, hero: Character, typed: str, to: int | None) -> _Purchase:
    fields = {
        **{name: ("power", sheet.POWER[name]) for name in hero.peek_all(sheet.POWER)},
        **{name: ("ability", sheet.ABILITY[name]) for name in sheet.FASERIP},
        "resources": ("resources", sheet.RESOURCES),
        "popularity": ("popularity", sheet.POPULARITY),
    }
    trait = game_of(hero).trait_named(typed, list(fields), f"trait of {hero.name} to raise")
    purpose, field = fields[trait]
    if not hero.has(field) or (purpose == "power" and not hero.get(field)):
        raise Refusal(f"{hero.name}'s {field.label} has no rank to raise. `hero adjust` sets one.")
    old = hero.get(field)
    new = old + 1 if to is None else to
    if new <= old:
        raise Refusal(f"{hero.name}'s {field.label} is already {old}. --to takes a higher number.")
    if new > prices.HIGHEST_BOUGHT:
        raise Refusal(f"Karma buys no number above {prices.HIGHEST_BOUGHT}.")
    price = _price(draft, purpose)
    by_new_number = purpose == "power" and draft.rules.word(settings.POWER_PRICE) == "new"
    points = prices.points_price(price, old, new, by_new_number=by_new_number)
    if purpose == "ability" and (flat := draft.rules.word(settings.ABILITY_PRICE)) != "table":
        points = int(flat) * (new - old)
    if purpose == "popularity":
        draft.warn(
            "Raising Popularity takes a publicized act of charity in the last three weeks: the Judge's call."
        )
    cresting = price.crest * prices.crests(old, new)
    workings = f"{points:,} + {cresting:,} for cresting" if cresting else None
    return _Purchase(purpose, trait, field, old, new, points + cresting, f"raises {field.label}", workings)


def _addition(draft: Draft, hero: Character, typed_kind: str, rest: str, request: Advance) -> _Purchase:
    kind = match(typed_kind, ("power", "talent", "contact", "language"), "kind of new trait")
    typed, equals, rank = rest.rpartition("=") if "=" in rest else (rest, "", "")
    if not (name := spelled(" ".join(typed.split())) if kind != "contact" else " ".join(typed.split())):
        raise Refusal(f"Name the {kind}, like {kind}:NAME.")
    if kind == "power" and not equals and starting(name, hero.peek_all(sheet.POWER)):
        return _rise(draft, hero, match(name, hero.peek_all(sheet.POWER), "power"), request.to)
    if kind in ("power", "talent"):
        query_name(draft, name)
    if bool(equals) != (kind in ("power", "contact")) or request.to is not None:
        shape = {"power": "power:NAME=RANK", "contact": "contact:NAME=RESOURCES"}.get(kind, f"{kind}:NAME")
        raise Refusal(f"Type a new {kind} as {shape}, with no --to.")
    if kind in ("talent", "language"):
        return _lesson(draft, hero, kind, name, request.teacher)
    family, number = sheet.POWER if kind == "power" else sheet.CONTACT, rating(draft, rank)
    if hero.has(family[same(name, hero.peek_all(family)) or name]):
        raise Refusal(f"{hero.name} already has the {kind} {name}.")
    if kind == "contact":
        price = _price(draft, "contact").at(number)
        return _Purchase("contact", name, family[name], None, 1, price, f"gains the contact {name}")
    if number > prices.HIGHEST_BOUGHT:
        raise Refusal(f"Karma buys no number above {prices.HIGHEST_BOUGHT}.")
    price = _price(draft, "new-power-robot" if hero.get(sheet.ORIGIN) == "robot" else "new-power").at(number)
    return _Purchase("new-power", name, family[name], None, number, price, f"gains the power {name}")


def _lesson(draft: Draft, hero: Character, kind: str, name: str, teacher: str) -> _Purchase:
    teacher = match("player" if folded(teacher) == "pc" else teacher, ("npc", "player"), "kind of teacher")
    purchase = f"{'student' if has_talent(hero, talents.STUDENT) else 'talent'}-from-{teacher}"
    if kind == "language":
        if not has_talent(hero, talents.LANGUAGES):
            raise Refusal(f"An extra language takes the {talents.LANGUAGES} talent, which {hero.name} lacks.")
        name, purchase = f"Language ({name})", "language"
    name = same(name, hero.peek_all(sheet.TALENT)) or name
    level = hero.get(sheet.TALENT[name])
    if level >= game_of(hero).highest_levels["talent"]:
        raise Refusal(f"{hero.name} already has the talent {name}, as high as it goes.")
    verb = f"{'improves at' if level else 'learns'} {name}"
    return _Purchase(
        "talent", name, sheet.TALENT[name], level or None, level + 1, _price(draft, purchase).at(), verb
    )


def _pay(hero: Character, purchase: _Purchase) -> None:
    """A fund for this purpose pays first, and current Karma the rest. A pool never does."""
    funds = [STUDY_FUND] * (purchase.purpose == "talent") + [FUND] * (
        hero.get(FUND_PURPOSE) in ("", purchase.purpose)
    )
    owed, banked = purchase.price, sum(map(hero.peek, funds))
    for fund in funds:
        if drawn := owed if hero.at_least(fund, owed) else hero.get(fund):
            hero.add(fund, -drawn)
            owed -= drawn
            if fund == FUND:
                hero.clear(clocks.FUND_OPEN)
    if owed and not hero.at_least(KARMA, owed):
        has = f"{hero.peek(KARMA):,}" + f", and {banked:,} in the fund" * bool(banked)
        raise Refusal(f"That costs {purchase.price:,} Karma, and {hero.name} has {has}.")
    if owed:
        hero.add(KARMA, -owed)
