"""Health coming back: by `heal`, by recovery, by regeneration and by rest."""

from typing import TYPE_CHECKING

from ledger.aggregates.character import HEALTH, LOST, NEGATIVE_DAMAGE
from ledger.aggregates.encounter import TURNS_PER_DAY, TURNS_PER_HOUR, TURNS_PER_WEEK
from ledger.aggregates.events.health import DamageHealed, Healing
from ledger.engine import Character, Draft
from ledger.games import game_of
from ledger.games.faserip import clocks, effects, ranks
from ledger.games.shared import conditions
from ledger.games.shared.conditions import DYING, FIGHTING_ON, UNCONSCIOUS
from ledger.games.shared.vitality import restore, wounds
from rules.faserip.ranks import Rank
from rules.marvel import life, settings
from rules.marvel.house.arithmetic import regenerated
from rules.marvel.house.switches import REGENERATION
from rules.universal_heroes.play import HEALING_RATES, healing_rate

if TYPE_CHECKING:
    from rules.marvel.power_book import Ranked


def restore_health(hero: Character, amount: int) -> None:
    restore(hero, amount)
    if hero.at_least(HEALTH, 1):
        conditions.end(hero, FIGHTING_ON)


def _regain(draft: Draft, hero: Character, amount: int, how: Healing, *, stand_in_rate: bool = False) -> None:
    if amount := min(amount, wounds(hero)):
        restore_health(hero, amount)
        draft.record(hero, DamageHealed(amount=amount, how=how, stand_in_rate=stand_in_rate))


def recover(draft: Draft, hero: Character) -> None:
    """The second wind that comes ten turns after damage, once a day."""
    if wounds(hero) and not (
        hero.has(clocks.RECOVERED) or any(map(hero.has_condition, (UNCONSCIOUS, DYING)))
    ):
        hero.set(clocks.RECOVERED, TURNS_PER_DAY)
        conditions.mend(draft, hero)
        _regain(draft, hero, hero.ability("endurance"), "recovery")


def regenerators(draft: Draft, hero: Character) -> "list[Ranked]":
    return [each for each in effects.at_work(draft, hero, "regenerate") if "health" in each.applies]


def regenerate(draft: Draft, hero: Character, turns: int) -> None:
    found = regenerators(draft, hero)
    by_house_rule = [each for each in found if "house-rule" in each.row.flags]
    if by_house_rule:
        _regenerate_evenly(draft, hero, max(each.number for each in by_house_rule), turns)
    for effect in found:
        tally = clocks.rested(effect.name)
        is_replaced = effect in by_house_rule and draft.rules.is_on(REGENERATION)
        if effect.amount and not is_replaced and wounds(hero) and not hero.has_condition(DYING):
            times, rest = divmod(hero.get(tally) + turns, int(effect.row.duration or 1))
            hero.set(tally, rest)
            _regain(draft, hero, times * effect.amount, "regeneration")


def _regenerate_evenly(draft: Draft, hero: Character, number: int, turns: int) -> None:
    if not wounds(hero) or not draft.rules.is_on(REGENERATION):
        hero.clear(clocks.TURNS_REGENERATING)
        return
    before = hero.get(clocks.TURNS_REGENERATING)
    hero.set(clocks.TURNS_REGENERATING, (before + turns) % 10)
    if gained := regenerated(before + turns, number) - regenerated(before, number):
        draft.rules.applies(REGENERATION)
        _regain(draft, hero, gained, "regeneration")


def rest_the_body(draft: Draft, hero: Character, turns: int, *, care: bool) -> None:
    if hero.has_condition(DYING):
        return
    is_down = hero.has_condition(UNCONSCIOUS) and not hero.at_least(HEALTH, 1)
    if (wounds(hero) or hero.get(NEGATIVE_DAMAGE)) and not is_down:
        before = hero.get(clocks.TURNS_HEALING)
        hero.set(clocks.TURNS_HEALING, before + turns)
        heals = _heal_by_intervals if game_of(hero).heals_by_the_point else _heal_by_hours
        heals(draft, hero, before, before + turns, 2 if care else 1)
    if hero.has(LOST["endurance"]):
        weeks, part = divmod(
            hero.get(clocks.TURNS_MENDING) + turns * mending_pace(hero, care=care), TURNS_PER_WEEK
        )
        hero.set(clocks.TURNS_MENDING, part)
        ranks.regain_ranks(draft, hero, "endurance", weeks)


def mending_pace(hero: Character, *, care: bool) -> int:
    """Endurance ranks regained in a week."""
    return (7 if care else 1) + hero.get(clocks.TREATED)


def _heal_by_hours(draft: Draft, hero: Character, before: int, after: int, pace: int) -> None:
    number, hours = pace * hero.ability("endurance"), 24 if draft.rules.word(settings.HEALING) == "day" else 1
    healed = [life.healed_by(turns // TURNS_PER_HOUR, number, hours) for turns in (before, after)]
    _regain(draft, hero, healed[1] - healed[0], "rest")


def _heal_by_intervals(draft: Draft, hero: Character, before: int, after: int, pace: int) -> None:
    endurance = hero.ability("endurance")
    rate = healing_rate(draft.rules.table(HEALING_RATES), endurance)
    points = pace * (after // rate.turns_per_point - before // rate.turns_per_point)
    spare = min(points - wounds(hero), hero.get(NEGATIVE_DAMAGE))
    _regain(draft, hero, points, "rest", stand_in_rate=rate.endurance < Rank.of(endurance))
    if spare > 0:
        hero.add(NEGATIVE_DAMAGE, -spare)
        hero.clear(clocks.TOWARD_A_RANK)
        draft.record(hero, DamageHealed(amount=spare, how="negative-health"))
