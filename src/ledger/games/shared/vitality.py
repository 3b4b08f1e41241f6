"""Health or Stamina against its maximum. Damage taken stays taken, however the maximum moves."""

from ledger.aggregates.character import ABILITY, TALLY
from ledger.engine import Character, Draft
from ledger.games import game_of

# The stored name is older than the rule, which began with battlesuits.
_OWED = TALLY["wounds owed to the suit"]
"""Damage for which a lowered maximum has no room. It shows again when the maximum rises."""


def start_ability(draft: Draft, hero: Character, ability: str, number: int) -> None:
    """Give a new character the number that was typed or rolled, unless an amendment has put it right."""
    typed = draft.corrected_abilities(hero).get(ability)
    hero.set(ABILITY[ability], number if typed is None else game_of(hero).sheet.rating(draft, typed))


def set_ability(draft: Draft, hero: Character, ability: str, number: int, *, least: int = 1) -> None:
    """Give an ability a new number of its own. What is worn follows it, and the maximum follows both."""
    rise = number - hero.get(ABILITY[ability])
    hero.set(ABILITY[ability], number)
    _follow_ability(draft, hero, ability, rise, least)


def raise_ability(draft: Draft, hero: Character, ability: str, rise: int) -> None:
    """A rise stays just that, even if the number beneath it is corrected."""
    hero.add(ABILITY[ability], rise)
    _follow_ability(draft, hero, ability, rise, 1)


def _follow_ability(draft: Draft, hero: Character, ability: str, rise: int, least: int) -> None:
    game = game_of(hero)
    rise += game.sheet.refit(draft, hero, ability)
    if ability in game.vital_abilities and hero.has(game.full_vitality):
        move_maximum(hero, rise, least=least)


def move_maximum(hero: Character, change: int, *, least: int = 1) -> None:
    """Move the maximum, and the score by as much. Neither falls under `least`, nor rises from under it.

    So by default, a change neither knocks anyone out nor brings them round.
    """
    game = game_of(hero)
    score, most = game.vitality, game.full_vitality
    if change < 0 and not hero.at_least(most, least - change):
        change = min(0, least - hero.get(most))
    if not change:
        return
    hero.add(most, change)
    if change > 0:
        change -= _pay(hero, change)
        if least and not hero.at_least(score, least):
            return
    elif not hero.at_least(score, least - change):
        hero.add(_OWED, -change - max(0, hero.get(score) - least))
    hero.add(score, change, floor=least)


def restore(hero: Character, amount: int) -> None:
    """Heal up to the maximum. What is left over heals the damage that is owed."""
    game = game_of(hero)
    if hero.has(_OWED):
        _pay(hero, amount - max(0, hero.get(game.full_vitality) - hero.get(game.vitality)))
    hero.add(game.vitality, amount, cap=game.full_vitality)


def wounds(hero: Character) -> int:
    """All that there is to heal."""
    game = game_of(hero)
    return max(0, hero.get(game.full_vitality) - hero.get(game.vitality)) + hero.get(_OWED)


def set_score(hero: Character, number: int) -> None:
    """A score that is given outright has no damage behind it but what it shows."""
    hero.set(game_of(hero).vitality, number)
    if hero.has(_OWED):
        hero.clear(_OWED)


def _pay(hero: Character, most: int) -> int:
    paid = max(0, min(most, hero.get(_OWED)))
    if paid and paid == hero.get(_OWED):
        hero.clear(_OWED)
    elif paid:
        hero.add(_OWED, -paid)
    return paid
