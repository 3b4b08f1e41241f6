"""The counts of powers, talents and contacts, and buying more with Resources."""

from ledger.aggregates import character as sheet
from ledger.aggregates.fields import Field
from ledger.aggregates.generation import COUNT, MEMO
from ledger.engine import Character
from ledger.games.marvel.scores import starting_number
from ledger.games.shared.creation.sitting import Sitting
from ledger.names import counted, listed
from rules.faserip.ranks import Rank
from rules.marvel.generation import slots
from rules.marvel.generation.origins import MUTANT, NORMAL
from rules.marvel.generation.settings import MUTANT_POWER_CAP
from rules.marvel.generation.slots import PRICES, SPECIAL_COUNTS, Slots
from rules.marvel.house.switches import KARMA_CODES

PREVIOUS_POWER = MEMO["previous power"]
"""The power just taken, which may decide the next one. Blank after a bonus power, so that none chain."""


def unfilled(kind: str) -> Field[int]:
    return COUNT[f"{kind} slots"]


def _most(kind: str) -> Field[int]:
    return COUNT[f"most {kind} slots"]


def _slots(hero: Character, kind: str) -> Slots:
    return Slots(hero.get(unfilled(kind)), hero.get(_most(kind)))


def roll_counts(sitting: Sitting) -> None:
    rules, hero = sitting.draft.rules, sitting.hero
    origin = hero.get(sheet.ORIGIN)
    if origin == NORMAL:
        return
    faces = {kind: sitting.roll(100, f"the number of {kind}s") for kind in PRICES}
    rows, has_code = rules.table(SPECIAL_COUNTS), hero.has(sheet.CODE)
    if has_code:
        rules.applies(KARMA_CODES)
    at_five = origin == MUTANT and rules.word(MUTANT_POWER_CAP) == "five"
    found = {
        "power": slots.power_slots(rows, faces["power"], origin, has_code=has_code, cap_at_five=at_five),
        "talent": slots.talent_slots(rows, faces["talent"], origin),
        "contact": slots.contact_slots(rows, faces["contact"], origin),
    }
    for kind, (initial, most) in found.items():
        hero.set(unfilled(kind), initial)
        hero.set(_most(kind), most)
    detail = ", ".join(
        f"{faces[kind]} → {counted(initial, kind)}" + f" of at most {most}" * (most > initial)
        for kind, (initial, most) in found.items()
    )
    sitting.record(f"{hero.name}'s powers, talents and contacts are counted.", detail)


def offer_extras(sitting: Sitting) -> None:
    if sitting.hero.has(PREVIOUS_POWER):
        sitting.forgo(["buy"], "Extra slots are bought before the first power is known.")
        return
    while kind := _wanted(sitting):
        hero = sitting.hero
        before = Rank.of(hero.get(sheet.RESOURCES))
        after = slots.after_buying(kind, _slots(hero, kind), before)
        hero.set(sheet.RESOURCES, starting_number(sitting.draft, after))
        hero.add(unfilled(kind), 1)
        sitting.record(f"{hero.name} pays for one more {kind}.", f"Resources {before.word} → {after.word}")


def _wanted(sitting: Sitting) -> str | None:
    hero = sitting.hero
    resources = Rank.of(hero.get(sheet.RESOURCES))
    within_reach = [kind for kind in PRICES if slots.can_buy(kind, _slots(hero, kind), resources)]
    if sitting.given("buy"):
        # One that is out of reach is then refused by the rule that it breaks.
        return sitting.offer("buy", "Buy what?", tuple(PRICES))
    if not within_reach:
        return None
    prices = listed(f"a {kind} costs {counted(PRICES[kind], 'rank')}" for kind in within_reach)
    return sitting.offer("buy", f"Buy an extra slot? Resources are {resources.word}; {prices}.", within_reach)
