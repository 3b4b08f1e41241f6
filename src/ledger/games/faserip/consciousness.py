"""Being knocked out, and waking."""

from ledger.aggregates import character as sheet
from ledger.aggregates.character import CONDITION, HEALTH, UNTIL_ENDED, PendingCheck
from ledger.aggregates.encounter import TURNS_PER_HOUR
from ledger.aggregates.events import health
from ledger.engine import Character, Draft
from ledger.games import game_of
from ledger.games.faserip import clocks, switching
from ledger.games.faserip.calling import Effort, call_for, passes
from ledger.games.shared import conditions
from ledger.games.shared.conditions import FIGHTING_ON, KEEPS_UNDER, TIMED_BY_A_DIE, UNCONSCIOUS

_SPANS = {
    "": (10, 1),
    "hours": (10, TURNS_PER_HOUR),
    conditions.STUNNED: (10, 1),
    conditions.BLACKED_OUT: (100, 1),
}
"""By cause, the die for how long someone is out, and the turns that each pip stands for."""


def knock_out(draft: Draft, hero: Character, cause: str = "", event: health.Saved | None = None) -> None:
    """Unconscious from now on, until `call_for_duration` has put an end in sight.

    Any turns left of an earlier spell stay on the sheet, for the die to be weighed against.
    """
    for condition in (UNCONSCIOUS, *([cause] if cause else [])):
        left = hero.get(CONDITION[condition]) if condition in TIMED_BY_A_DIE else UNTIL_ENDED
        conditions.begin(draft, hero, condition, left)
    go_down(draft, hero, event or health.ConditionBegan(condition=cause or UNCONSCIOUS, cause="knockout"))


def knock_out_for_a_time(draft: Draft, hero: Character, cause: str = "") -> None:
    knock_out(draft, hero, cause)
    call_for_duration(draft, hero, cause)


def go_down(draft: Draft, hero: Character, event: health.ConditionChanged) -> None:
    """Whoever falls drops their guard, lets go of anyone they held, and loses their recovery."""
    conditions.end(hero, FIGHTING_ON)
    hero.clear(clocks.RECOVERY_DUE)
    for key in hero.all(sheet.DEFENSE):
        hero.clear(sheet.DEFENSE[key])
    victims = [draft.subject(stream) for stream in hero.all(sheet.HOLDING)]
    for victim in victims:
        hero.clear(sheet.HOLDING[victim.stream])
    draft.record(hero, event)
    for victim in victims:
        if victim.get(sheet.HELD_BY) == hero.stream:
            conditions.end(victim, *conditions.HOLDS)
            draft.record(victim, health.ConditionEnded(cause="let-go"))
    is_dead = conditions.DEAD in hero.peek_all(CONDITION)
    switching.release(
        draft,
        hero,
        lambda _, held: held.duration == "concentration" or (is_dead and held.duration == "until-released"),
    )


def call_for_duration(draft: Draft, hero: Character, cause: str = "") -> None:
    call_for(draft, hero, PendingCheck("duration", subject=cause), roll_duration)


def roll_duration(draft: Draft, hero: Character, check: PendingCheck, effort: Effort) -> None:
    if not hero.has_condition(UNCONSCIOUS):
        return
    sides, pip = _SPANS[check.subject]
    turns = pip * draft.dice.roll(sides, "time-out", hero.stream)
    before = hero.get(CONDITION[UNCONSCIOUS]) if check.subject == "hours" else 0
    conditions.last_for(hero, UNCONSCIOUS, before + turns)
    if check.subject in KEEPS_UNDER:
        conditions.last_for(hero, check.subject, turns)
    conditions.watch(draft, hero)
    draft.record(hero, health.TimeOutRolled(turns=hero.peek(CONDITION[UNCONSCIOUS])))


def time_is_up(draft: Draft, hero: Character) -> None:
    """A spell of unconsciousness has run out, and the condition with it."""
    if longer := [hero.get(CONDITION[each]) for each in KEEPS_UNDER if hero.has_condition(each)]:
        hero.set(CONDITION[UNCONSCIOUS], UNTIL_ENDED if UNTIL_ENDED in longer else max(longer))
    elif any(map(conditions.gives_a_duration, hero.all(sheet.PENDING).values())):
        hero.set(CONDITION[UNCONSCIOUS], UNTIL_ENDED)
    elif hero.at_least(HEALTH, 1):
        draft.record(hero, health.ConditionEnded(cause="waking"))
    elif game_of(hero).wakes_unrolled:
        _wake(draft, hero)
    else:
        hero.set(CONDITION[UNCONSCIOUS], UNTIL_ENDED)
        call_for(draft, hero, PendingCheck("waking"), try_to_wake)


def try_to_wake(draft: Draft, hero: Character, check: PendingCheck, effort: Effort) -> None:
    if not hero.has_condition(UNCONSCIOUS) or any(map(hero.has_condition, KEEPS_UNDER)):
        return
    if passes(draft, hero, "waking", "endurance", effort):
        _wake(draft, hero)
    else:
        call_for_duration(draft, hero)


def _wake(draft: Draft, hero: Character) -> None:
    endurance = max(1, hero.ability("endurance"))
    hero.add(HEALTH, endurance, cap=min(endurance, hero.get(sheet.MAX_HEALTH)))
    conditions.end(hero, UNCONSCIOUS)
    if not hero.at_least(HEALTH, 1):
        conditions.begin(draft, hero, FIGHTING_ON)
    draft.record(hero, health.DamageHealed(amount=endurance, how="waking"))
