"""Filling the power slots, an event a power."""

from ledger.aggregates import character as sheet
from ledger.aggregates.generation import MEMO
from ledger.games.marvel.picking import Pick, Picker, objection_to
from ledger.games.marvel.scores import ability_numbers, ability_ranks, change_ability, starting_number
from ledger.games.marvel.slots import PREVIOUS_POWER, unfilled
from ledger.games.shared.creation.sitting import Sitting
from ledger.inputs import checked_name
from rules.faserip.ranks import Rank, describe
from rules.marvel.generation import powers
from rules.marvel.generation.categories import POWER_CATEGORIES
from rules.marvel.generation.origins import HI_TECH
from rules.marvel.generation.powers import BODY_ARMOR, INVULNERABILITY, POWER_RULES, RAISE_LOWEST, RESISTANCES
from rules.marvel.generation.random_ranks import POWER_COLUMN, RANDOM_RANKS, modified, random_rank
from rules.marvel.lists import POWERS, Listed

_SLOTS = unfilled("power")
_INVULNERABILITY = MEMO["invulnerability"]
"""The name under which that power is on the sheet."""


def fill_slots(sitting: Sitting) -> None:
    while sitting.hero.at_least(_SLOTS, 1):
        _fill_slot(sitting)


def _fill_slot(sitting: Sitting) -> None:
    draft, hero = sitting.draft, sitting.hero
    origin, left = hero.get(sheet.ORIGIN), hero.get(_SLOTS)
    held = [*hero.all(sheet.POWER), *([INVULNERABILITY] if hero.has(_INVULNERABILITY) else [])]
    picker = Picker(
        sitting,
        "power",
        draft.rules.table(POWER_CATEGORIES),
        draft.rules.table(POWERS),
        lambda row: objection_to(row.name, powers.slots_filled(row, origin), held, left),
    )
    bonus = _bonus(picker)
    power, how = bonus or _free_choice(picker) or picker.for_slot(left)
    name, (rank, notes) = power.name, _rank(sitting, power)
    # Each of these asks its question before anything is written.
    if power.name == BODY_ARMOR:
        rank = _offer_trade(sitting, rank, notes)
    elif power.name == RAISE_LOWEST:
        _raise_lowest(sitting, notes)
    elif power.name == INVULNERABILITY:
        name = _name_attack_form(sitting, notes)
    hero.set(sheet.POWER[name], number := starting_number(draft, rank))
    if origin == HI_TECH:
        hero.set(sheet.POWER_SOURCE[name], "equipment")
    hero.add(_SLOTS, -powers.slots_filled(power, origin))
    hero.set(PREVIOUS_POWER, "" if bonus else power.name)
    detail = "; ".join([describe(number) if number else "no rank", how, *notes])
    sitting.record(f"{hero.name} gains the power {name}.", detail)


def _bonus(picker: Picker) -> Pick | None:
    granter = picker.sitting.hero.get(PREVIOUS_POWER)
    rule = powers.rule_for(picker.sitting.draft.rules.table(POWER_RULES), granter)
    rows = [row for row in rule.bonus_among(picker.rows) if not picker.objection(row)]
    if len(rows) > 1:
        rows = [picker.required(rows, f"{granter} brings a bonus power. Which?", free_text=False).row]
    return Pick(rows[0], f"a bonus from {granter}") if rows else None


def _free_choice(picker: Picker) -> Pick | None:
    if picker.sitting.hero.get(PREVIOUS_POWER) != RAISE_LOWEST:
        return None
    return picker.offered(picker.among(()), f"{RAISE_LOWEST} makes the next power a free choice.", "roll one")


def _rank(sitting: Sitting, power: Listed) -> tuple[Rank, list[str]]:
    rules, hero = sitting.draft.rules, sitting.hero
    rule, abilities = powers.rule_for(rules.table(POWER_RULES), power.name), ability_ranks(hero)
    if (fixed := rule.fixed_rank(abilities)) is not None:
        return fixed, [f"set by {rule.exactly.title()}"] if rule.exactly else []
    if power.category == RESISTANCES and hero.has(_INVULNERABILITY):
        return Rank.of(hero.get(sheet.POWER[hero.get(_INVULNERABILITY)])), [f"raised by {INVULNERABILITY}"]
    face = sitting.roll(100, f"the rank of {power.name}")
    rank, least = random_rank(rules.table(RANDOM_RANKS), POWER_COLUMN, face), rule.least_rank(abilities)
    notes = [f"rank {face} → {rank.word}"]
    if rule.at_least and rank < least:
        notes.append(f"raised by {rule.at_least.title()}")
    return max(rank, least), notes


def _offer_trade(sitting: Sitting, armor: Rank, notes: list[str]) -> Rank:
    agility = ability_ranks(sitting.hero)["agility"]
    better, slower = modified(armor, 1), modified(agility, -1)
    prompt = f"{BODY_ARMOR} is {armor.word}. Make it {better.word}, and lower Agility to {slower.word}?"
    if better == armor or slower == agility or not sitting.confirm("trade", prompt):
        return armor
    change_ability(sitting.draft, sitting.hero, "agility", starting_number(sitting.draft, slower))
    notes.append(f"one rank more for Agility {slower.word}")
    return better


def _raise_lowest(sitting: Sitting, notes: list[str]) -> None:
    draft, hero = sitting.draft, sitting.hero
    numbers = ability_numbers(hero)
    ability, *tied = (name for name, number in numbers.items() if number == min(numbers.values()))
    if tied:
        prompt, options = "Which of the lowest abilities rises?", [ability, *tied]
        ability = (
            sitting.offer("lowest", prompt, options, otherwise=f"raise {ability}", auto=options) or ability
        )
    number = max(numbers[ability], min(numbers[ability] + powers.RAISE_LOWEST_POINTS, Rank.MONSTROUS.highest))
    change_ability(sitting.draft, hero, ability, number)
    notes.append(f"{ability.title()} becomes {describe(number)}")
    for name, had in hero.all(sheet.POWER).items():
        least = powers.rule_for(draft.rules.table(POWER_RULES), name).least_rank(ability_ranks(hero))
        if Rank.of(had) < least:
            hero.set(sheet.POWER[name], starting_number(draft, least))
            notes.append(f"{name} follows it to {least.word}")


def _name_attack_form(sitting: Sitting, notes: list[str]) -> str:
    """Play finds a resistance by its name, so the form of attack becomes part of it."""
    rows = [row for row in sitting.draft.rules.table(POWERS) if row.category == RESISTANCES]
    forms = [row.name.removeprefix("Resistance to ") for row in rows if row.name != INVULNERABILITY]
    prompt = "Invulnerable to which one form of attack?"
    form = sitting.offer("against", prompt, forms, otherwise="leave it open", free_text=True, auto=forms)
    if form is None:
        notes.append("against one form of attack, yet to be named")
    name = checked_name(f"{INVULNERABILITY} to {form}") if form else INVULNERABILITY
    sitting.hero.set(_INVULNERABILITY, name)
    return name
