"""The Kill check, dying rank by rank, death, and coming back from the brink."""

from ledger.aggregates.character import ABILITY, CONDITION, LOST, PendingCheck
from ledger.aggregates.events.health import ConditionBegan, DeathNeared, RanksChanged, Saved
from ledger.engine import Character, Draft
from ledger.games.faserip import clocks, effects, feats, purse, ranks
from ledger.games.faserip.calling import Effort, call_for, read_check
from ledger.games.faserip.consciousness import call_for_duration, go_down, knock_out
from ledger.games.faserip.shifts import check_shifts
from ledger.games.shared import conditions, vitality
from ledger.games.shared.conditions import COMATOSE, DEAD, DYING, KNOCKED_OUT, UNCONSCIOUS
from rules.faserip.ranks import Rank
from rules.faserip.scores import PHYSICAL
from rules.marvel import settings


def kill_check(draft: Draft, hero: Character, check: PendingCheck, effort: Effort) -> None:
    if hero.has_condition(DEAD):
        return
    if read_check(draft, hero, "kill", "endurance", effort, lethal=check.lethal) == "endurance-loss":
        start_dying(draft, hero)
    if check.subject == KNOCKED_OUT:
        call_for_duration(draft, hero)


def start_dying(draft: Draft, hero: Character, ranks_at_once: int = 1) -> None:
    if not hero.has_condition(DYING):
        conditions.suffer(draft, hero, DYING)
    if ranks_at_once:
        slip(draft, hero, ranks_at_once)


def slip(draft: Draft, hero: Character, count: int = 1) -> None:
    """Shift 0 is still alive; the loss after that is death."""
    if hero.ability("endurance"):
        ranks.lose_ranks(draft, hero, "endurance", count)
    else:
        die(draft, hero)


def turn_of_dying(draft: Draft, hero: Character) -> None:
    if hero.has(clocks.TURNS_BOUGHT):
        clocks.run_down(hero, clocks.TURNS_BOUGHT, 1)
        draft.record(hero, DeathNeared(stage="held-on"))
    elif hero.ability("endurance") or not hero.has(clocks.DEATH_DUE):
        slip(draft, hero)


def clear_conditions(hero: Character) -> None:
    """A debt is all that outlasts death."""
    conditions.end(hero, *hero.all(CONDITION))
    conditions.drop_pending(hero, lambda check: check.kind != "loan")


def die(draft: Draft, hero: Character) -> None:
    """An immortal only lies helpless at Shift 0, until a rank of Endurance is back."""
    is_immortal = effects.flagged(draft, hero, "immortal")
    stays_dead = not is_immortal or draft.is_of_format_1
    clear_conditions(hero)
    conditions.begin(draft, hero, DEAD if stays_dead else conditions.HELPLESS)
    hero.clear(clocks.DEATH_DUE, clocks.TURNS_BOUGHT)
    if stays_dead:
        go_down(draft, hero, ConditionBegan(condition=DEAD))
    else:
        ranks.lose_ranks(draft, hero, "endurance", len(Rank))
        conditions.begin(draft, hero, conditions.IMPAIRED)
        conditions.mend(draft, hero)
        hero.clear(clocks.NEAR_DEATH, *clocks.AID_WINDOWS)
        go_down(draft, hero, ConditionBegan(condition=conditions.HELPLESS, cause="immortality"))
    if is_immortal:
        purse.wipe(draft, hero, "immortality")


def stop_dying(draft: Draft, hero: Character, event: Saved, sleep: str | None) -> None:
    """`sleep` is the span for which it leaves them unconscious, if it does."""
    was_near_death = hero.has(clocks.NEAR_DEATH)
    conditions.end(hero, DYING, DEAD)
    hero.clear(clocks.NEAR_DEATH, clocks.TURNS_BOUGHT, *clocks.AID_WINDOWS)
    if not hero.has_condition(COMATOSE):
        hero.clear(clocks.DEATH_DUE)
    if hero.has(LOST["endurance"]):
        conditions.begin(draft, hero, conditions.IMPAIRED)
    conditions.mend(draft, hero)
    if sleep is not None and not hero.has_condition(UNCONSCIOUS):
        knock_out(draft, hero, event=event)
    else:
        draft.record(hero, event)
    if sleep is not None or (hero.has_condition(UNCONSCIOUS) and not hero.get(CONDITION[UNCONSCIOUS])):
        call_for_duration(draft, hero, sleep or "")
    for ability in PHYSICAL if was_near_death else ():
        if hero.at_least(ABILITY[ability], Rank.EXCELLENT.lowest):
            call_for(draft, hero, PendingCheck("disability", subject=ability), disability_check)


def disability_check(draft: Draft, hero: Character, check: PendingCheck, effort: Effort) -> None:
    ability, number = check.subject, hero.get(ABILITY[check.subject])
    shifts = [*effort.shifts, *check_shifts(hero)]
    feat = feats.Feat("disability", number, shifts, of=ability.title(), stake=effort.stake)
    if feats.attempt(draft, hero, feat).success:
        return
    rank = Rank.of(number).moved(-1)
    lower = rank.highest if draft.rules.word(settings.DISABILITY) == "highest" else rank.standard
    before = ranks.normal(hero, ability)
    vitality.set_ability(draft, hero, ability, lower)
    if hero.has(LOST[ability]):
        hero.add(LOST[ability], ranks.normal(hero, ability) - before, floor=1)
    draft.record(hero, RanksChanged(ability=ability, how="disabled", number=lower))
