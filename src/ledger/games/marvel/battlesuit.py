"""A battlesuit: four shifts of rank, which count only while it is worn."""

from collections.abc import Callable, Mapping

from ledger.aggregates import character as sheet
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.marvel.scores import starting_number
from ledger.games.shared.creation.sitting import Sitting
from ledger.games.shared.vitality import move_maximum
from rules.faserip.ranks import Rank, describe
from rules.marvel.generation.origins import HI_TECH
from rules.marvel.generation.powers import BODY_ARMOR
from rules.marvel.generation.random_ranks import ABILITY_MODIFIER, modified
from rules.tables import rolled


def offer_suit(sitting: Sitting) -> None:
    draft, hero = sitting.draft, sitting.hero
    if hero.get(sheet.ORIGIN) != HI_TECH or not hero.has(sheet.POWER[BODY_ARMOR]):
        sitting.forgo(["suit"], f"Only a Hi-Tech hero with {BODY_ARMOR} starts with a battlesuit.")
        return
    prompt = "Put all the powers in a battlesuit? Its four rolls may lower an ability, too."
    if sitting.confirm("suit", prompt, auto=True):
        shifts = roll_shifts(draft, sitting.roll)
        fit(hero, shifts)
        sitting.record(f"{hero.name}'s powers are built into a battlesuit.", put_on(draft, hero))


def roll_shifts(draft: Draft, roll: Callable[[int, str], int]) -> dict[str, int]:
    rows = draft.rules.table(ABILITY_MODIFIER)
    return {
        ability: rolled(rows, roll(100, f"the suit's {ability.title()}")).rank_shift
        for ability in sheet.PHYSICAL
    }


def has_suit(hero: Character) -> bool:
    return hero.has(sheet.SUIT[sheet.PHYSICAL[0]])


def is_worn(hero: Character) -> bool:
    return hero.has(sheet.WORN[sheet.PHYSICAL[0]])


def fit(hero: Character, shifts: Mapping[str, int]) -> None:
    if has_suit(hero):
        raise Refusal(f"{hero.name} has a battlesuit already. `hero suit NAME scrap` gets rid of it.")
    for ability, shift in shifts.items():
        hero.set(sheet.SUIT[ability], shift)


def put_on(draft: Draft, hero: Character) -> str:
    move_maximum(hero, sum(follow(draft, hero, ability) for ability in sheet.PHYSICAL))
    words = (
        f"{ability.title()} {hero.peek(sheet.SUIT[ability]):+} → "
        + describe(hero.peek(sheet.ABILITY[ability]) + hero.peek(sheet.WORN[ability]))
        for ability in sheet.PHYSICAL
    )
    return f"{', '.join(words)}; Health {hero.peek(sheet.MAX_HEALTH):,} in it"


def follow(draft: Draft, hero: Character, ability: str) -> int:
    """Work out afresh what the suit adds to an ability, and give how much more that is than it was."""
    own, before = hero.get(sheet.ABILITY[ability]), hero.get(sheet.WORN[ability])
    rank = modified(Rank.of(own), hero.get(sheet.SUIT[ability]))
    added = 0 if rank == Rank.of(own) else starting_number(draft, rank) - own
    hero.set(sheet.WORN[ability], added)
    return added - before


def take_off(hero: Character) -> None:
    gain = sum(hero.get(sheet.WORN[ability]) for ability in sheet.PHYSICAL)
    for ability in sheet.PHYSICAL:
        hero.clear(sheet.WORN[ability])
    move_maximum(hero, -gain)


def scrap(hero: Character) -> None:
    if is_worn(hero):
        take_off(hero)
    for ability in sheet.PHYSICAL:
        hero.clear(sheet.SUIT[ability])
