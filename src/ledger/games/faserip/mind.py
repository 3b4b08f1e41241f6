"""Harm to the mind: the mental track, and the Psyche that a mental Kill drains."""

from ledger.aggregates.character import ABILITY, LOST, MENTAL_DAMAGE, PendingCheck
from ledger.aggregates.encounter import TURNS_PER_HOUR
from ledger.aggregates.events.health import ConditionBegan, DamageHealed, DeathNeared
from ledger.engine import Character, Draft
from ledger.games import game_of
from ledger.games.faserip import clocks, dying, ranks
from ledger.games.faserip.calling import Effort, call_for, passes, read_check
from ledger.games.faserip.consciousness import go_down, knock_out, knock_out_for_a_time
from ledger.games.shared import conditions
from ledger.games.shared.conditions import BLACKED_OUT, COMATOSE, DRAINING, REELING, UNCONSCIOUS
from rules.faserip.ranks import Rank
from rules.faserip.scores import mental_track
from rules.marvel.house import mental_health
from rules.marvel.house.switches import MENTAL_HEALTH


def has_a_track(draft: Draft, hero: Character) -> bool:
    return game_of(hero).has_mental_track or draft.rules.applies(MENTAL_HEALTH)


def _full_track(hero: Character) -> int:
    return mental_track(lambda ability: hero.get(ABILITY[ability]))


def after_mental_damage(draft: Draft, hero: Character) -> None:
    if not hero.at_least(MENTAL_DAMAGE, _full_track(hero) + 1):
        return
    normal = ranks.normal(hero, "psyche")
    lost = mental_health.psyche_ranks_lost(_full_track(hero) - hero.get(MENTAL_DAMAGE), normal)
    more = lost - (Rank.of(normal) - Rank.of(hero.ability("psyche")))
    if more > 0:
        ranks.lose_ranks(draft, hero, "psyche", more)
    if hero.ability("psyche"):
        if not hero.has_condition(UNCONSCIOUS):
            call_for(draft, hero, PendingCheck("psyche"), stay_conscious)
        return
    for condition in (UNCONSCIOUS, BLACKED_OUT):
        conditions.begin(draft, hero, condition, mental_health.HOURS_PER_RANK * TURNS_PER_HOUR)
    go_down(draft, hero, ConditionBegan(condition=BLACKED_OUT, cause="knockout"))
    call_for(draft, hero, PendingCheck("shock"), survive_shock)


def stay_conscious(draft: Draft, hero: Character, check: PendingCheck, effort: Effort) -> None:
    is_awake = passes(draft, hero, "staying-conscious", "psyche", effort)
    if hero.has_condition(conditions.DEAD):
        return
    if is_awake:
        conditions.suffer(draft, hero, REELING)
    else:
        knock_out_for_a_time(draft, hero, BLACKED_OUT)


def survive_shock(draft: Draft, hero: Character, check: PendingCheck, effort: Effort) -> None:
    if not hero.has_condition(conditions.DEAD) and not passes(draft, hero, "shock", "endurance", effort):
        dying.start_dying(draft, hero)


def mental_kill_check(draft: Draft, hero: Character, check: PendingCheck, effort: Effort) -> None:
    result = read_check(draft, hero, "kill", "psyche", effort, lethal=check.lethal)
    if result == "endurance-loss" and not any(map(hero.has_condition, (COMATOSE, conditions.DEAD))):
        conditions.suffer(draft, hero, DRAINING)
        drain(draft, hero)


def drain(draft: Draft, hero: Character) -> None:
    ranks.lose_ranks(draft, hero, "psyche", 1)
    if not hero.ability("psyche"):
        conditions.end(hero, DRAINING)
        knock_out(draft, hero, COMATOSE)
        call_for(draft, hero, PendingCheck("coma"), time_to_live)


def time_to_live(draft: Draft, hero: Character, check: PendingCheck, effort: Effort) -> None:
    if hero.has_condition(COMATOSE):
        turns = 10 * draft.dice.roll(10, "coma", hero.stream)
        hero.set(clocks.DEATH_DUE, turns)
        conditions.watch(draft, hero)
        draft.record(hero, DeathNeared(stage="coma", turns=turns))


def rest_the_mind(draft: Draft, hero: Character, turns: int) -> None:
    damage = hero.get(MENTAL_DAMAGE)
    if not (damage or hero.has(LOST["psyche"])) or any(map(hero.has_condition, (DRAINING, COMATOSE))):
        return
    calm = hero.get(clocks.TURNS_CALM)
    before, after = calm // TURNS_PER_HOUR, (calm + turns) // TURNS_PER_HOUR
    points, psyche = mental_health.after_rest(
        hero.ability("psyche"), ranks.normal(hero, "psyche"), before, after - before
    )
    hero.set(clocks.TURNS_CALM, calm + turns)
    ranks.raise_to(draft, hero, "psyche", psyche)
    if damage and points:
        hero.add(MENTAL_DAMAGE, -points, floor=0)
        if not hero.at_least(MENTAL_DAMAGE, _full_track(hero) + 1):
            conditions.end(hero, REELING)
        draft.record(hero, DamageHealed(amount=min(points, damage), how="mind"))
