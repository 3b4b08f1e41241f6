"""What passing time does to powers, and to those whom they hold."""

from ledger.aggregates import character as sheet
from ledger.aggregates.character import CONDITION, IMPOSED, LASTS, PENDING, Imposed, PendingCheck
from ledger.aggregates.events.health import ConditionEnded
from ledger.engine import Character, Draft
from ledger.games.faserip import contests, effects, hit_checks, switching
from ledger.games.faserip.calling import call_for
from ledger.games.faserip.damage import land
from ledger.games.faserip.protection import Blow
from ledger.games.shared import conditions
from rules.marvel.effects import figure, options_in


def end_the_fight(draft: Draft, hero: Character) -> None:
    """A rest outlasts anyone's concentration, and any power that is only held for a time."""
    for key, imposed in hero.all(IMPOSED).items():
        if imposed.duration in ("concentration", "fight") or "each-turn" in contests.occasions(imposed):
            switching.lift(draft, hero, key)
    for effect in effects.at_work(draft, hero):
        if effect.row.is_switched and (effect.row.duration == "fight" or "overstay" in effect.row.flags):
            switching.switch(draft, hero, effect, on=False)


def acts_each_turn(imposed: Imposed) -> bool:
    is_resaved = "each-turn" in contests.occasions(imposed)
    return is_resaved or imposed.condition == conditions.WEIGHTED or "lingers" in options_in(imposed.options)


def take_a_turn(draft: Draft, hero: Character) -> None:
    for condition, imposed in hero.all(IMPOSED).items():
        if not acts_each_turn(imposed) or not hero.has_condition(condition):
            continue
        if amounts := options_in(imposed.options).get("lingers"):
            harm, *elements = imposed.tags.split()
            left = min(len(amounts), hero.get(CONDITION[condition]) or 1)
            land(
                draft,
                hero,
                Blow(figure(amounts[-left], imposed.strength), harm, elements=frozenset(elements)),
            )
        elif hero.all(PENDING):
            continue
        elif condition == conditions.WEIGHTED:
            call_for(draft, hero, PendingCheck("weight"), contests.bear_weight)
        else:
            call_for(draft, hero, contests.second_save(imposed), contests.save_again)


def run_out(draft: Draft, hero: Character, timer: str) -> None:
    """`timer` is a member of `LASTS`, whose first word says what it times."""
    what, _, name = timer.partition(" ")
    if what == "pool" and hero.has(sheet.EXTRA_HEALTH):
        hero.clear(sheet.EXTRA_HEALTH)
        draft.record(hero, ConditionEnded(cause="pool-faded"))
    elif what == "charge":
        hero.clear(sheet.CHARGE[name])
    elif what == "healed":
        hero.clear(sheet.TALLY[timer])
    elif what == "on":
        _lapse(draft, hero, name)


def _lapse(draft: Draft, hero: Character, name: str) -> None:
    all_effects = (each for power in effects.powers_of(draft, hero).values() for each in power.effects)
    if not (
        effect := next((each for each in all_effects if each.name == name and each.row.is_switched), None)
    ):
        return
    if "overstay" in effect.row.flags and not hero.has_condition(conditions.DEAD):
        hero.set(LASTS[switching.ON + name], 1)
        hit_checks.make(draft, hero, PendingCheck("kill"))
    else:
        switching.switch(draft, hero, effect, on=False)
