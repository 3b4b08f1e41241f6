"""Ranks that an ability loses for a time, and regains."""

from ledger.aggregates.character import ABILITY, ALTERED, LOST, SOAKED, WORN
from ledger.aggregates.events.health import RanksChanged
from ledger.engine import Character, Draft
from ledger.games.faserip import clocks
from ledger.games.shared import conditions
from rules.marvel import life


def normal(hero: Character, ability: str) -> int:
    return hero.get(ABILITY[ability]) + hero.get(WORN[ability]) + hero.get(ALTERED[ability])


def lose_ranks(draft: Draft, hero: Character, ability: str, ranks: int) -> None:
    now = hero.ability(ability)
    lower = life.ranks_down(now, ranks)
    if lower == now:
        return
    hero.add(LOST[ability], now - lower)
    conditions.mend(draft, hero)
    if ability == "endurance":
        conditions.begin(draft, hero, conditions.IMPAIRED)
        hero.clear(clocks.TURNS_MENDING)
        if lower == 0:
            reach_shift_0(hero)
    draft.record(hero, RanksChanged(ability=ability, how="lost", number=lower))


def reach_shift_0(hero: Character) -> None:
    hero.set(clocks.NEAR_DEATH, 1)
    # A timer of 1 still has this turn to run.
    hero.set(clocks.FIRST_AID_ENDS, life.FIRST_AID_TURNS + 1)
    hero.set(clocks.MEDICINE_ENDS, life.MEDICINE_TURNS + 1)


def regain_ranks(draft: Draft, hero: Character, ability: str, ranks: int) -> None:
    most = normal(hero, ability) - hero.get(SOAKED[ability])
    raise_to(draft, hero, ability, life.ranks_up(hero.ability(ability), ranks, most))


def raise_to(draft: Draft, hero: Character, ability: str, number: int) -> None:
    lost, still_lost = hero.get(LOST[ability]), normal(hero, ability) - hero.get(SOAKED[ability]) - number
    if still_lost >= lost:
        return
    if still_lost > 0:
        hero.set(LOST[ability], still_lost)
    else:
        hero.clear(LOST[ability])
    if ability == "endurance" and hero.has_condition(conditions.HELPLESS):
        conditions.end(hero, conditions.HELPLESS)
    if still_lost <= 0 and ability == "endurance":
        conditions.end(hero, conditions.IMPAIRED)
        hero.clear(clocks.TURNS_MENDING, clocks.GIVEN_FIRST_AID, clocks.TREATED)
    now = hero.peek_ability(ability)
    draft.record(
        hero, RanksChanged(ability=ability, how="regained" if still_lost > 0 else "whole", number=now)
    )
