"""Every kind of check, by the name under which it waits on a sheet. These names are stored."""

from typing import TYPE_CHECKING

from ledger.aggregates.character import Check
from ledger.aggregates.character_events import ConditionChanged
from ledger.commands.draft import Draft
from ledger.commands.games.faserip import (
    consciousness,
    dying,
    effects,
    falling,
    mind,
    protection,
    rescue,
    soak,
)
from ledger.commands.games.faserip.calling import Effort, Resolver
from ledger.commands.games.faserip.feats import stake_of
from ledger.commands.games.faserip.resources import repay
from ledger.commands.games.faserip.shifts import asked_shifts
from ledger.commands.subject import Character
from ledger.errors import Refusal

if TYPE_CHECKING:
    from ledger.commands import rolls

_DICE_ONLY: dict[str, Resolver] = {
    "duration": consciousness.roll_duration,
    "wound depth": effects.wound_depth,
    "coma": mind.time_to_live,
}
RESOLVERS: dict[str, Resolver] = {
    **_DICE_ONLY,
    "slam": effects.slam_check,
    "stun": effects.stun_check,
    "daze": effects.stun_check,
    "stunning": effects.resist_stunning,
    "wound": effects.wound_check,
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


def settle(draft: Draft, hero: Character, check: Check, request: "rolls.Check") -> None:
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
