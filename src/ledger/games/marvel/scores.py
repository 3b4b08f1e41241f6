"""A new FASERIP sheet's numbers, kept in step with each other while it is made."""

from ledger.aggregates import character as sheet
from ledger.engine import Character, Draft
from ledger.games.shared.creation.sitting import Sitting
from ledger.games.shared.vitality import set_ability
from rules.faserip import scores
from rules.faserip.ranks import Rank
from rules.marvel.generation.settings import STARTING_NUMBERS


def starting_number(draft: Draft, rank: Rank) -> int:
    """The number that a generated Marvel trait of this rank begins with."""
    return rank.standard if draft.rules.word(STARTING_NUMBERS) == "standard" else rank.lowest


def ability_numbers(hero: Character) -> dict[str, int]:
    return {ability: hero.get(sheet.ABILITY[ability]) for ability in sheet.FASERIP}


def ability_ranks(hero: Character) -> dict[str, Rank]:
    return {ability: Rank.of(number) for ability, number in ability_numbers(hero).items()}


def set_scores(hero: Character) -> str:
    """Work out Health and Karma, and give them in words."""
    numbers = list(ability_numbers(hero).values())
    health, karma = scores.health(numbers), scores.karma(numbers)
    hero.set(sheet.MAX_HEALTH, health)
    hero.set(sheet.HEALTH, health)
    hero.set(sheet.KARMA, karma)
    return f"Health {health:,}, Karma {karma:,}"


def derive_scores(sitting: Sitting) -> None:
    sitting.record(f"{sitting.hero.name}'s Health and Karma are added up.", set_scores(sitting.hero))


def change_ability(draft: Draft, hero: Character, ability: str, number: int) -> None:
    """Scores that are already on the sheet move by as much, so whatever happened in play stands."""
    rise = number - hero.get(sheet.ABILITY[ability])
    set_ability(draft, hero, ability, number)
    if rise and ability in sheet.MENTAL and hero.has(sheet.MAX_HEALTH):
        hero.add(sheet.KARMA, rise, floor=0)
