"""Filling the power slots, and then the powers' battlesuit, limitation and sources."""

from functools import partial

from ledger.aggregates import character as sheet
from ledger.aggregates.events.generation import LimitationAccepted, SourcesDeclared, SuitBuilt, TraitGained
from ledger.aggregates.generation import MEMO
from ledger.errors import Refusal
from ledger.games.faserip.creation import (
    ability_numbers,
    ability_ranks,
    change_ability,
    objection_to,
    unfilled,
)
from ledger.games.faserip.sheet import starting_number
from ledger.games.faserip.suit import fit, roll_shifts
from ledger.games.marvel.slots import PREVIOUS_POWER, Picker
from ledger.games.shared.creation.creator import Creator
from ledger.inputs import checked_name
from ledger.names import listed
from rules.faserip.ranks import Rank, describe, parse_rating
from rules.marvel.generation import powers
from rules.marvel.generation.origins import ALIEN, HI_TECH, MUTANT
from rules.marvel.generation.powers import BODY_ARMOR, INVULNERABILITY, RAISE_LOWEST, RESISTANCES, SOURCES
from rules.marvel.generation.random_ranks import POWER_COLUMN, RANDOM_RANKS, modified
from rules.marvel.generation.traits import POWER_CATEGORIES
from rules.marvel.lists import POWERS, Listed

_SOURCE_RULES = {
    HI_TECH: "A Hi-Tech hero's powers all come from equipment",
    MUTANT: "Most of a mutant's powers are inborn",
}
_SLOTS = unfilled("power")
_INVULNERABILITY = MEMO["invulnerability"]
"""The name under which that power is on the sheet."""


def _rule(creator: Creator, power: str) -> powers.PowerRule:
    return powers.rule_for(creator.rules.table(powers.POWER_RULES), power)


def fill_slots(creator: Creator) -> None:
    while creator.hero.at_least(_SLOTS, 1):
        _fill_slot(creator)


def _fill_slot(creator: Creator) -> None:
    hero = creator.hero
    origin, left, previous = hero.get(sheet.ORIGIN), hero.get(_SLOTS), hero.get(PREVIOUS_POWER)
    held = [*hero.all(sheet.POWER), *[INVULNERABILITY] * hero.has(_INVULNERABILITY)]

    def objection(row: Listed) -> Refusal | None:
        return objection_to(hero, "power", row.name, powers.slots_filled(row, origin), held, left)

    picker = Picker(creator, "power", POWER_CATEGORIES, POWERS, objection)
    power = bonus = _bonus(picker, previous)
    if not power and previous == RAISE_LOWEST:
        prompt = f"{RAISE_LOWEST} makes the next power a free choice."
        power = picker.offered(picker.among(), prompt, "roll one")
    power = power or picker.for_slot(left)
    name, rank = power.name, _rank(creator, power)
    # Each of these asks its question before anything is written.
    if name == BODY_ARMOR:
        rank = _offer_trade(creator, rank)
    elif name == RAISE_LOWEST:
        _raise_lowest(creator)
    elif name == INVULNERABILITY:
        hero.set(_INVULNERABILITY, name := _with_attack_form(creator))
    hero.set(sheet.POWER[name], number := starting_number(creator.draft, rank))
    if origin == HI_TECH:
        hero.set(sheet.POWER_SOURCE[name], powers.EQUIPMENT)
    hero.add(_SLOTS, -powers.slots_filled(power, origin))
    hero.set(PREVIOUS_POWER, "" if bonus else power.name)
    giver, unnamed = previous if bonus else None, name == INVULNERABILITY
    creator.record(
        TraitGained(kind="power", name=name, rank=number, bonus_from=giver, attack_unnamed=unnamed)
    )


def _bonus(picker: Picker, giver: str) -> Listed | None:
    rows = _rule(picker.creator, giver).bonus_among(picker.among())
    if len(rows) > 1:
        return picker.required(rows, f"{giver} brings a bonus power. Which?", free_text=False)
    return rows[0] if rows else None


def _rank(creator: Creator, power: Listed) -> Rank:
    hero, rule, abilities = creator.hero, _rule(creator, power.name), ability_ranks(creator.hero)
    if (rank := rule.fixed_rank(abilities)) is not None:
        if rule.exactly:
            creator.adjust("set", rule.exactly, rank.word)
    elif power.category == RESISTANCES and hero.has(_INVULNERABILITY):
        rank = Rank.of(hero.get(sheet.POWER[hero.get(_INVULNERABILITY)]))
        creator.adjust("raised", INVULNERABILITY, rank.word)
    else:
        thrown = creator.roll_on(RANDOM_RANKS, "rank", "powers:rank", power.name, column=POWER_COLUMN).rank
        if (rank := max(thrown, rule.least_rank(abilities))) > thrown and rule.at_least:
            creator.adjust("raised", rule.at_least, rank.word)
    return rank


def _offer_trade(creator: Creator, armor: Rank) -> Rank:
    agility = ability_ranks(creator.hero)["agility"]
    better, slower = modified(armor, 1), modified(agility, -1)
    prompt = f"{BODY_ARMOR} is {armor.word}. Make it {better.word}, and lower Agility to {slower.word}?"
    if better == armor or slower == agility or not creator.confirm("trade", prompt):
        return armor
    change_ability(creator.draft, creator.hero, "agility", starting_number(creator.draft, slower))
    creator.adjust("trade", "agility", slower.word)
    return better


def _raise_lowest(creator: Creator) -> None:
    draft, hero, numbers = creator.draft, creator.hero, ability_numbers(creator.hero)
    lowest = [name for name, number in numbers.items() if number == min(numbers.values())]
    ability, prompt = lowest[0], "Which of the lowest abilities rises?"
    if len(lowest) > 1:
        ability = creator.offer("lowest", prompt, lowest, f"raise {ability}", auto=lowest) or ability
    change_ability(draft, hero, ability, number := powers.lowest_raised(numbers[ability]))
    creator.adjust("lowest", ability, describe(number))
    for name, had in hero.all(sheet.POWER).items():
        if Rank.of(had) < (least := _rule(creator, name).least_rank(ability_ranks(hero))):
            hero.set(sheet.POWER[name], starting_number(draft, least))
            creator.adjust("rises", name, least.word)


def _with_attack_form(creator: Creator) -> str:
    """Play finds a resistance by its name, so the form of attack becomes part of it."""
    rows = [row for row in creator.rules.table(POWERS) if row.category == RESISTANCES]
    forms = [row.name.removeprefix("Resistance to ") for row in rows if row.name != INVULNERABILITY]
    prompt = "Invulnerable to which one form of attack?"
    form = creator.offer("against", prompt, forms, "leave it open", free_text=True, auto=forms)
    return checked_name(f"{INVULNERABILITY} to {form}") if form else INVULNERABILITY


def offer_suit(creator: Creator) -> None:
    hero = creator.hero
    prompt = "Put all the powers in a battlesuit? Its four rolls may lower an ability, too."
    if hero.get(sheet.ORIGIN) != HI_TECH or not hero.has(sheet.POWER[BODY_ARMOR]):
        creator.forgo(["suit"], "no-starting-suit")
    elif creator.confirm("suit", prompt, auto=True):
        suit = fit(creator.draft, hero, roll_shifts(creator.draft, partial(creator.roll, 100, "battlesuit")))
        creator.record(SuitBuilt(worn=suit.worn, health=suit.health))


def settle_limitation(creator: Creator) -> None:
    ranks = {name: Rank.of(number) for name, number in creator.hero.all(sheet.POWER).items()}
    bound = [name for name in ranks if _rule(creator, name).needs_limitation]
    if not ranks or not (limitation := _limitation(creator, bound)):
        return
    raised = _raised(creator, ranks, _cap(creator), must_raise=not bound)
    for name, rank in raised.items():
        creator.hero.set(sheet.POWER[name], starting_number(creator.draft, rank))
        creator.adjust("rises", name, rank.word)
    limited = tuple(dict.fromkeys([*bound, *raised]))
    for name in limited:
        creator.hero.set(sheet.LIMITATION[name], limitation)
    creator.record(LimitationAccepted(limitation=limitation, powers=limited))


def _limitation(creator: Creator, bound: list[str]) -> str | None:
    if bound:
        prompt = f"{listed(bound)} must have a limitation. What is it?"
        return creator.choose("limitation", prompt, free_text=True, auto=["The Judge's to set"])
    prompt = f"Accept a limitation that the Judge approves? It raises up to {powers.MOST_LIMITED} powers."
    return creator.offer("limitation", prompt, free_text=True)


def _cap(creator: Creator) -> Rank:
    prompt, words = "How high does the Judge let it raise a power?", [rank.word for rank in powers.CAPS]
    typed = creator.offer("cap", prompt, words, f"say {powers.USUAL_CAP.word}", free_text=True)
    if (cap := parse_rating(typed).rank if typed else powers.USUAL_CAP) not in powers.CAPS:
        raise Refusal("not-a-cap", "A limitation's cap is {caps}.", caps=listed(words, "or"))
    return cap


def _raised(creator: Creator, ranks: dict[str, Rank], cap: Rank, *, must_raise: bool) -> dict[str, Rank]:
    higher = {name: powers.limited_rank(name, rank, cap) for name, rank in ranks.items() if rank}
    options = [name for name, rank in higher.items() if rank > ranks[name]]
    if must_raise and not options:
        raise Refusal("cap-too-low", "No power is under {cap}. Choose a higher cap.", cap=cap.word)
    prompt = "Which power does it limit and raise?"
    chosen = [creator.choose("limited", prompt, options)] if must_raise else []
    while (others := [name for name in options if name not in chosen]) and len(chosen) < powers.MOST_LIMITED:
        if not (another := creator.offer("limited", "Does it raise another power?", others)):
            break
        chosen.append(another)
    return {name: higher[name] for name in chosen}


def declare_sources(creator: Creator) -> None:
    origin, held = creator.hero.get(sheet.ORIGIN), creator.hero.all(sheet.POWER)
    sources: dict[str, str] = {}
    for power in held:
        prompt, so_far = f"Is {power} inborn, or from equipment?", list(sources.values())
        usual = powers.usual_source(origin, so_far)
        is_forced = powers.is_source_forced(origin, so_far, len(held))
        if origin == ALIEN and not sources:
            sources[power] = creator.choose("source", prompt, SOURCES)
        elif is_forced and not creator.given("source"):
            sources[power] = usual
        else:
            sources[power] = creator.offer("source", prompt, SOURCES, f"say {usual}") or usual
        if is_forced and sources[power] != usual:
            facts = {"rule": _SOURCE_RULES[origin], "power": power, "source": usual}
            raise Refusal("wrong-source", "{rule}, so {power} must be {source}.", **facts)
    for power, source in sources.items():
        creator.hero.set(sheet.POWER_SOURCE[power], source)
    if sources:
        creator.record(SourcesDeclared(sources=sources))
