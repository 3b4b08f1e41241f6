"""Every kind of check, by the name under which it waits on a sheet. These names are stored."""

from ledger.aggregates.character import PendingCheck
from ledger.aggregates.events.health import ConditionChanged
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.faserip import aid as rescue
from ledger.games.faserip import consciousness, dying, falling, hit_checks, mind, protection, soak
from ledger.games.faserip.calling import Effort, Resolver
from ledger.games.faserip.feats import stake_of
from ledger.games.faserip.resources import repay
from ledger.games.faserip.shifts import asked_shifts
from ledger.requests.check import Check

_DICE_ONLY: dict[str, Resolver] = {
    "duration": consciousness.roll_duration,
    "wound depth": hit_checks.wound_depth,
    "coma": mind.time_to_live,
}
RESOLVERS: dict[str, Resolver] = {
    **_DICE_ONLY,
    "slam": hit_checks.slam_check,
    "stun": hit_checks.stun_check,
    "daze": hit_checks.stun_check,
    "stunning": hit_checks.resist_stunning,
    "wound": hit_checks.wound_check,
    "kill": dying.kill_check,
    "mental kill": mind.mental_kill_check,
    "psyche": mind.stay_conscious,
    "shock": mind.survive_shock,
    "waking": consciousness.try_to_wake,
    "endurance": falling.fight_on,
    "soak": soak.pay_the_price,
    "feedback": protection.feedback,
    "disability": rescue.disability_check,
    "loan": repay,
}


def check(draft: Draft, hero: Character, check: PendingCheck, request: Check) -> None:
    effort = Effort(asked_shifts(draft, hero, request), stake_of(draft, request))
    if check.kind in _DICE_ONLY and (effort.stake or effort.shifts):
        raise Refusal(f"The {check.kind} die is no FEAT, so it takes no Karma and no shifts.")
    if effort.stake and check.surprised:
        raise Refusal(
            f"{hero.name} was taken by surprise, so Karma can't be spent on this {check.kind} check."
        )
    RESOLVERS[check.kind](draft, hero, check, effort)
    if hero.changed:
        draft.record(hero, ConditionChanged(text=f"{hero.name}'s {check.kind} check no longer matters."))
