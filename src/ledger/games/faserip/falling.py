"""Running out of Health: by the book, under `negative-health`, and in Universal Heroes."""

from ledger.aggregates.character import HEALTH, MAX_HEALTH, NEGATIVE_DAMAGE, SYSTEM, PendingCheck
from ledger.engine import Character, Draft
from ledger.games.faserip import clocks, dying, feats, ranks
from ledger.games.faserip.calling import Effort, call_for, forced, tell
from ledger.games.faserip.consciousness import call_for_duration, knock_out
from ledger.games.faserip.protection import Blow
from ledger.games.shared import conditions
from ledger.games.shared.conditions import DEAD, DYING, FIGHTING_ON, UNCONSCIOUS
from rules.marvel.house.arithmetic import LAST_ROUNDS, endurance_ranks_lost
from rules.marvel.house.switches import NEGATIVE_HEALTH


def is_down(hero: Character, taken: int) -> bool:
    """Whether a blow finds someone already out of Health and unconscious."""
    return (
        not hero.at_least(HEALTH, taken + 1)
        and hero.has_condition(UNCONSCIOUS)
        and not hero.at_least(HEALTH, 1)
    )


def fall(
    draft: Draft, hero: Character, blow: Blow, taken: int, *, was_down: bool, goes_negative: bool
) -> None:
    is_universal = hero.get(SYSTEM) == "uh"
    if goes_negative:
        _below_zero(draft, hero, blow, taken)
    elif not was_down:
        knock_out(draft, hero)
        check = PendingCheck(
            "kill", blow.lethal and not is_universal, surprised=blow.surprised, subject=conditions.KNOCKED_OUT
        )
        call_for(draft, hero, check, dying.kill_check)
    elif is_universal:
        _use_negative_health(draft, hero, taken)


def _below_zero(draft: Draft, hero: Character, blow: Blow, taken: int) -> None:
    draft.rules.applies(NEGATIVE_HEALTH)
    most = hero.get(MAX_HEALTH)
    if hero.at_least(HEALTH, 1 - most):
        call_for(draft, hero, PendingCheck("endurance", surprised=blow.surprised), fight_on)
        return
    health, endurance = hero.get(HEALTH), ranks.normal(hero, "endurance")
    lost = endurance_ranks_lost(health, most, endurance) - endurance_ranks_lost(
        health + taken, most, endurance
    )
    knock_out(draft, hero)
    dying.start_dying(draft, hero, lost)
    if hero.has_condition(DYING) and not hero.ability("endurance") and not hero.has(clocks.DEATH_DUE):
        hero.set(clocks.DEATH_DUE, LAST_ROUNDS + 1)
        tell(draft, hero, f"has {LAST_ROUNDS} turns in which First Aid or Medicine can help")


def fight_on(draft: Draft, hero: Character, check: PendingCheck, effort: Effort) -> None:
    if hero.has_condition(DEAD) or hero.at_least(HEALTH, 1):
        return
    if not feats.attempt(draft, hero, forced(draft, hero, "fighting-on", "endurance", effort)).success:
        knock_out(draft, hero)
        dying.start_dying(draft, hero)
        call_for_duration(draft, hero)
    elif not hero.has_condition(UNCONSCIOUS):
        conditions.begin(draft, hero, FIGHTING_ON)
        tell(draft, hero, "fights on")


def _use_negative_health(draft: Draft, hero: Character, taken: int) -> None:
    hero.add(NEGATIVE_DAMAGE, taken)
    hero.add(clocks.TOWARD_A_RANK, taken)
    tell(draft, hero, "is hurt while down")
    while not hero.has_condition(DEAD) and hero.at_least(
        clocks.TOWARD_A_RANK, max(1, hero.ability("endurance"))
    ):
        hero.add(clocks.TOWARD_A_RANK, -hero.ability("endurance"))
        dying.slip(draft, hero)
        call_for(draft, hero, PendingCheck("kill"), dying.kill_check)
