"""A blow landing: protection, soaking, the loss of Health, and what follows when none is left."""

from typing import TYPE_CHECKING

from ledger.aggregates.character import (
    CHARGE,
    EXTRA_HEALTH,
    HEALTH,
    LASTS,
    MAX_HEALTH,
    MENTAL_DAMAGE,
    NEGATIVE_DAMAGE,
    Charge,
    PendingCheck,
)
from ledger.aggregates.events.health import DamageTaken, DeathNeared, Layer
from ledger.engine import Character, Draft
from ledger.games import common_game, game_of, in_play
from ledger.games.faserip import clocks, dying, healing, hit_checks, mind, ranks
from ledger.games.faserip.calling import Effort, call_for, passes
from ledger.games.faserip.consciousness import call_for_duration, knock_out
from ledger.games.faserip.protection import Blow, Cover, cover_against, soaked_of
from ledger.games.shared import conditions
from ledger.games.shared.conditions import DEAD, DYING, FIGHTING_ON, KNOCKED_OUT, UNCONSCIOUS
from ledger.games.shared.vitality import wounds
from rules.marvel.house.arithmetic import LAST_ROUNDS, endurance_ranks_lost
from rules.marvel.house.soak import FREE_UP_TO
from rules.marvel.house.switches import NEGATIVE_HEALTH, SOAK
from rules.marvel.life import POOL_TURNS, RECOVERY_TURNS

if TYPE_CHECKING:
    from rules.marvel.power_book import Ranked


def shield_named(draft: Draft, hero: Character, typed: str | None) -> Character | None:
    if typed is None:
        return None
    projector = in_play(draft.character(typed))
    common_game([hero, projector], "share a force field")
    return projector


def means_to_soak(draft: Draft, *, asked: bool, points: int | None) -> bool:
    if asked or points is not None:
        draft.rules.require(SOAK)
    return asked or points is not None


def land(draft: Draft, hero: Character, blow: Blow) -> int:
    """Returns how much of the blow protection absorbed."""
    cover = cover_against(draft, hero, blow)
    absorbed = blow.amount - cover.left
    soaked = soaked_of(draft, hero, blow, cover.left)
    cover.stop(Layer(by="soak", points=soaked))
    _draw_on_pool(draft, hero, blow, cover)
    taken = cover.left
    on_the_mind = blow.harm == "mental" and mind.has_a_track(draft, hero)
    falls = bool(taken) and not on_the_mind and not hero.at_least(HEALTH, taken + 1)
    goes_negative = falls and not game_of(hero).has_negative_health and draft.rules.applies(NEGATIVE_HEALTH)
    was_down = falls and hero.has_condition(UNCONSCIOUS) and not hero.at_least(HEALTH, 1)
    if taken:
        _wound(draft, hero, taken, on_the_mind=on_the_mind, floor=None if goes_negative else 0)
    hurt = DamageTaken(
        amount=taken,
        absorbed=blow.amount - taken,
        kind=blow.harm,
        dealing=blow.dealing,
        layers=tuple(cover.layers),
    )
    draft.record(hero, hurt)
    _after_defenses(draft, hero, blow, cover)
    if soaked > FREE_UP_TO:
        hit_checks.make(draft, hero, PendingCheck("soak", strength=soaked, surprised=blow.surprised))

    # A knock-out has a Kill check anyway, and one is enough.
    knocks_out = falls and not was_down and not goes_negative
    if (check := _check_for(blow, cover, taken)) and not (check.kind == "kill" and knocks_out):
        hit_checks.make(draft, hero, check)
    if hero.has_condition(DEAD):
        return absorbed
    if on_the_mind and taken:
        mind.after_mental_damage(draft, hero)
    elif knocks_out:
        knock_out(draft, hero)
        lethal = blow.lethal and not game_of(hero).has_negative_health
        kill = PendingCheck("kill", lethal, surprised=blow.surprised, subject=KNOCKED_OUT)
        hit_checks.make(draft, hero, kill)
    elif goes_negative:
        _below_zero(draft, hero, blow, taken)
    elif was_down and game_of(hero).has_negative_health:
        _use_negative_health(draft, hero, taken)
    return absorbed


def _after_defenses(draft: Draft, hero: Character, blow: Blow, cover: Cover) -> None:
    if cover.charge:
        _hold_charge(draft, hero, blow, *cover.charge)
    if owner := cover.overloaded:
        conditions.suffer(draft, owner, conditions.FIELD_DOWN, 1)
        if cover.is_projected:
            hit_checks.make(draft, owner, PendingCheck("feedback", strength=blow.amount))


def _draw_on_pool(draft: Draft, hero: Character, blow: Blow, cover: Cover) -> None:
    if cover.absorbed:
        _absorb(draft, hero, cover)
    elif cover.left and blow.harm != "mental" and (pool := hero.get(EXTRA_HEALTH)):
        hero.add(EXTRA_HEALTH, -cover.stop(Layer(by="pool", points=pool)))


def _absorb(draft: Draft, hero: Character, cover: Cover) -> None:
    """What is absorbed heals first, and then fills a pool, which the rest of the same blow passes by."""
    sponge = next(layer for layer in cover.layers if layer.by == "absorption")
    if healed := min(cover.absorbed, wounds(hero)):
        healing.restore_health(hero, healed)
    if cover.absorbed > healed:
        hero.add(EXTRA_HEALTH, cover.absorbed - healed, cap=sponge.points)
    hero.set(LASTS["pool"], POOL_TURNS)
    conditions.watch(draft, hero)


def _hold_charge(draft: Draft, hero: Character, blow: Blow, effect: "Ranked", amount: int) -> None:
    from ledger.aggregates.events.powers import ChargeHeld

    turns = 1 if effect.row.kind == "reflect" else conditions.THROUGH_NEXT_TURN
    column = blow.kind.name if blow.kind else "force" if blow.harm == "physical" else blow.harm
    hero.set(CHARGE[effect.power], Charge(amount, column, " ".join(sorted(blow.elements))))
    hero.set(LASTS[f"charge {effect.power}"], turns)
    conditions.watch(draft, hero)
    draft.record(hero, ChargeHeld(power=effect.power, amount=amount, turns=turns))


def _wound(draft: Draft, hero: Character, taken: int, *, on_the_mind: bool, floor: int | None) -> None:
    conditions.mend(draft, hero)
    if on_the_mind:
        hero.add(MENTAL_DAMAGE, taken)
        hero.clear(clocks.TURNS_CALM)
        return
    hero.add(HEALTH, -taken, floor=floor)
    hero.set(clocks.RECOVERY_DUE, RECOVERY_TURNS)
    resting = (each for each in healing.regenerators(draft, hero) if each.row.says("needs", "rest"))
    hero.clear(clocks.TURNS_HEALING, *(clocks.rested(each.name) for each in resting))
    conditions.watch(draft, hero)


def _check_for(blow: Blow, cover: Cover, taken: int) -> PendingCheck | None:
    """A tie with protection still calls for the check."""
    if not (check := blow.effect) or not cover.reached_armor:
        return None
    if cover.reached_armor < cover.armor and (cover.is_field or not blow.finds_weak_spot):
        return None
    return check._replace(subject=hit_checks.ABSORBED) if check.kind == "slam" and not taken else check


def _below_zero(draft: Draft, hero: Character, blow: Blow, taken: int) -> None:
    """The `negative-health` house rule, which is cited on the events that it leads to."""
    draft.rules.applies(NEGATIVE_HEALTH)
    most = hero.get(MAX_HEALTH)
    if hero.at_least(HEALTH, 1 - most):
        call_for(draft, hero, PendingCheck("endurance", surprised=blow.surprised), fight_on)
        return
    health, endurance = hero.get(HEALTH), ranks.normal(hero, "endurance")
    lost, before = (endurance_ranks_lost(each, most, endurance) for each in (health, health + taken))
    knock_out(draft, hero)
    dying.start_dying(draft, hero, lost - before)
    if hero.has_condition(DYING) and not hero.ability("endurance") and not hero.has(clocks.DEATH_DUE):
        hero.set(clocks.DEATH_DUE, LAST_ROUNDS + 1)
        draft.record(hero, DeathNeared(stage="last-chance", turns=LAST_ROUNDS))


def fight_on(draft: Draft, hero: Character, check: PendingCheck, effort: Effort) -> None:
    if hero.has_condition(DEAD) or hero.at_least(HEALTH, 1):
        return
    if not passes(draft, hero, "fighting-on", "endurance", effort):
        knock_out(draft, hero)
        dying.start_dying(draft, hero)
        call_for_duration(draft, hero)
    elif not hero.has_condition(UNCONSCIOUS):
        conditions.suffer(draft, hero, FIGHTING_ON)


def _use_negative_health(draft: Draft, hero: Character, taken: int) -> None:
    hero.add(NEGATIVE_DAMAGE, taken)
    hero.add(clocks.TOWARD_A_RANK, taken)
    draft.record(hero, DeathNeared(stage="hurt-while-down"))
    while not hero.has_condition(DEAD) and hero.at_least(
        clocks.TOWARD_A_RANK, max(1, hero.ability("endurance"))
    ):
        hero.add(clocks.TOWARD_A_RANK, -hero.ability("endurance"))
        dying.slip(draft, hero)
        hit_checks.make(draft, hero, PendingCheck("kill"))
