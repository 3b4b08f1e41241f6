"""Pulling someone back from death: aid, Karma, and a robot's rebuilding."""

from ledger.aggregates import character as sheet
from ledger.aggregates.character import ABILITY, HEALTH, LOST, PHYSICAL, POWER, PendingCheck
from ledger.aggregates.events.health import ConditionChanged
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games import common_game, in_play
from ledger.games.faserip import clocks, feats, ranks
from ledger.games.faserip.calling import Effort, call_for, tell
from ledger.games.faserip.consciousness import call_for_duration, knock_out
from ledger.games.faserip.shifts import check_shifts, has_talent
from ledger.games.shared import conditions, vitality
from ledger.games.shared.conditions import COMATOSE, DEAD, DRAINING, DYING, UNCONSCIOUS
from ledger.names import match
from ledger.requests.aid import Aid
from rules.faserip.ranks import Rank, describe
from rules.marvel import settings, talents

_FIRST_AID, _MEDICINE, _TELEPATHY = _SKILLS = ("first-aid", "medicine", "telepathy")


def aid(draft: Draft, hero: Character, request: Aid) -> None:
    helper = _helper(draft, hero, request.helper)
    skills = _skills(helper) | ({match(request.care, _SKILLS, "kind of care")} if request.care else set())
    is_dead, mind_fails = hero.has_condition(DEAD), any(map(hero.has_condition, (DRAINING, COMATOSE)))
    body_fails = is_dead or hero.has_condition(DYING)
    if not (body_fails or mind_fails):
        raise Refusal(f"{hero.name} is not dying. To restore Health, use `hero heal`.")
    if mind_fails and skills & {_MEDICINE, _TELEPATHY}:
        _save_the_mind(draft, hero)
    elif not body_fails:
        raise Refusal(
            f"Only equipped medics or a telepath can save {hero.name}: add --care medicine or telepathy."
        )
    if body_fails:
        _require_skill_enough(hero, skills, is_dead=is_dead)
        _save_the_body(
            draft, hero, skills, f"is saved by {helper.name}" if helper else "is given aid, and will live"
        )


def _helper(draft: Draft, hero: Character, typed: str | None) -> Character | None:
    if typed is None:
        return None
    helper = in_play(draft.character(typed))
    if helper is hero:
        raise Refusal(f"{hero.name} needs someone else's help.")
    common_game([hero, helper], "help each other by the rules (leave out --helper)")
    conditions.require_able(draft, helper)
    return helper


def _skills(helper: Character | None) -> set[str]:
    if helper is None:
        return set()
    has = (
        has_talent(helper, talents.FIRST_AID),
        has_talent(helper, talents.MEDICINE),
        helper.has(POWER["Telepathy"]),
    )
    return {skill for skill, known in zip(_SKILLS, has, strict=True) if known}


def _require_skill_enough(hero: Character, skills: set[str], *, is_dead: bool) -> None:
    if not is_dead and not (hero.has(clocks.DEATH_DUE) and not hero.ability("endurance")):
        return
    windows = {_FIRST_AID: clocks.FIRST_AID_ENDS, _MEDICINE: clocks.MEDICINE_ENDS}
    in_time = [skill for skill, window in windows.items() if hero.has(window)]
    if not in_time:
        raise Refusal(f"{hero.name} is dead, and past any aid.")
    if not skills.intersection(in_time):
        raise Refusal(f"Only skilled help can save {hero.name} now: add --care {' or '.join(in_time)}.")


def _save_the_mind(draft: Draft, hero: Character) -> None:
    was_comatose = hero.has_condition(COMATOSE)
    conditions.end(hero, DRAINING, COMATOSE)
    hero.clear(clocks.DEATH_DUE)
    tell(draft, hero, "is brought back from the brink of the mind's ruin")
    if was_comatose:
        call_for_duration(draft, hero, "hours")


def _save_the_body(draft: Draft, hero: Character, skills: set[str], what: str) -> None:
    sleeps = (
        hero.has_condition(DEAD)
        or not hero.at_least(HEALTH, 1)
        or draft.rules.word(settings.AID_SLEEP) == "everyone"
    )
    if _MEDICINE in skills:
        hero.set(clocks.TREATED, 1)
    _stop_dying(draft, hero, what, "hours" if sleeps else None)
    if _FIRST_AID in skills and not hero.has(clocks.GIVEN_FIRST_AID) and hero.has(LOST["endurance"]):
        hero.set(clocks.GIVEN_FIRST_AID, 1)
        ranks.regain_ranks(draft, hero, "endurance", 1)


def _stop_dying(draft: Draft, hero: Character, what: str, sleep: str | None) -> None:
    """`sleep` is the span for which it leaves them unconscious, if it does."""
    was_near_death = hero.has(clocks.NEAR_DEATH)
    conditions.end(hero, DYING, DEAD)
    for field in (clocks.NEAR_DEATH, clocks.TURNS_BOUGHT, clocks.FIRST_AID_ENDS, clocks.MEDICINE_ENDS):
        hero.clear(field)
    if not hero.has_condition(COMATOSE):
        hero.clear(clocks.DEATH_DUE)
    if hero.has(LOST["endurance"]):
        conditions.begin(draft, hero, conditions.IMPAIRED)
    conditions.mend(draft, hero)
    if sleep is not None and not hero.has_condition(UNCONSCIOUS):
        knock_out(draft, hero, what)
    else:
        tell(draft, hero, what)
    if sleep is not None or (hero.has_condition(UNCONSCIOUS) and not hero.get(sheet.CONDITION[UNCONSCIOUS])):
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
    text = f"{hero.name}'s {ability.title()} will never be what it was."
    draft.record(hero, ConditionChanged(text=text, detail=describe(lower)))
