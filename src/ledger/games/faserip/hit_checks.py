"""The checks that a hit can call for, short of a Kill: Slam, Stun, Daze and Wound."""

from ledger.aggregates.character import PendingCheck
from ledger.engine import Character, Draft
from ledger.games.faserip import feats, ranks
from ledger.games.faserip.calling import Effort, call_for, forced, read_check, tell
from ledger.games.faserip.consciousness import call_for_duration, knock_out
from ledger.games.shared import conditions
from ledger.names import counted
from rules.faserip.ranks import Rank
from rules.marvel.weapons import DISTANCES, distances_of

MENTAL, ABSORBED = "mental", "absorbed"
"""Subjects: a check made on Psyche, and a Slam whose damage did not get through."""


def slam_check(draft: Draft, hero: Character, check: PendingCheck, effort: Effort) -> None:
    result = read_check(draft, hero, "slam", "endurance", effort)
    if result == "stagger":
        conditions.begin(draft, hero, conditions.STAGGERED, 1)
        tell(draft, hero, "staggers out of reach")
    elif result != "no-effect":
        areas = (
            1
            if result == "one-area"
            else distances_of(draft.rules.table(DISTANCES), check.strength).grand_slam
        )
        conditions.begin(draft, hero, conditions.SLAMMED, 1)
        chooser = "the target" if check.subject == ABSORBED else "the attacker"
        tell(draft, hero, f"is thrown {counted(areas, 'area')}", f"{chooser} picks the direction")


def stun_check(draft: Draft, hero: Character, check: PendingCheck, effort: Effort) -> None:
    """A Daze check is a Stun check on a milder column."""
    is_mental = check.subject == MENTAL
    result = read_check(draft, hero, check.kind, "psyche" if is_mental else "endurance", effort)
    if result == "no-effect" or hero.has_condition(conditions.DEAD):
        return
    if is_mental:
        conditions.begin(draft, hero, conditions.STAGGERED, 1)
    if result == "knocked-out":
        _stun_senseless(draft, hero)
    else:
        conditions.begin(draft, hero, conditions.STUNNED, conditions.THROUGH_NEXT_TURN)
        tell(draft, hero, "is stunned, and loses the next turn")


def resist_stunning(draft: Draft, hero: Character, check: PendingCheck, effort: Effort) -> None:
    """Against a weapon that stuns with an intensity."""
    feat = forced(draft, hero, "stunning", "endurance", effort, Rank.of(check.strength))
    if not feats.attempt(draft, hero, feat).success and not hero.has_condition(conditions.DEAD):
        _stun_senseless(draft, hero)


def _stun_senseless(draft: Draft, hero: Character) -> None:
    knock_out(draft, hero, "is stunned senseless", cause=conditions.STUNNED)
    call_for_duration(draft, hero, conditions.STUNNED)


def wound_check(draft: Draft, hero: Character, check: PendingCheck, effort: Effort) -> None:
    result = read_check(draft, hero, "wound", "endurance", effort)
    if result == "wound":
        ranks.lose_ranks(draft, hero, "endurance", 1)
    elif result == "deep-wound":
        call_for(draft, hero, PendingCheck("wound depth"), wound_depth)


def wound_depth(draft: Draft, hero: Character, check: PendingCheck, effort: Effort) -> None:
    ranks.lose_ranks(draft, hero, "endurance", draft.dice.roll(3, "wound-depth", hero.stream))
