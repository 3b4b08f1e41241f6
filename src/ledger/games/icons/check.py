"""Resisting a slam, a stun or a kill."""

from ledger.aggregates.character import STAMINA, PendingCheck
from ledger.aggregates.dice import Shift
from ledger.engine import Character, Draft
from ledger.games.icons import effort
from ledger.games.icons.flags import ON_A_TEST, refuse_all_but
from ledger.games.icons.stamina import drop_holds
from ledger.games.shared import conditions
from ledger.games.shared.conditions import DYING, UNCONSCIOUS
from ledger.requests.check import Check
from rules.icons.combat import THREAT_RESULTS


def threaten(draft: Draft, target: Character, threat: str, difficulty: int) -> None:
    if target.has_condition(conditions.DEAD) or (threat == "stun" and target.has_condition(UNCONSCIOUS)):
        return
    check = PendingCheck(threat, strength=difficulty)
    with conditions.pending_without_dice(draft, target, check):
        _resist(draft, target, check, (), None)
        return
    # It was left pending, and the rest that ends the conflict must find it.
    conditions.mend(draft, target)


def check(draft: Draft, hero: Character, check: PendingCheck, request: Check) -> None:
    refuse_all_but(request, *ON_A_TEST)
    conditions.refuse_if_dead(hero)
    bonuses = (*effort.specialty_bonuses(draft, hero, request.talents), *effort.shift_of(request))
    _resist(draft, hero, check, bonuses, effort.declared(draft, hero, request))


def _resist(
    draft: Draft,
    hero: Character,
    check: PendingCheck,
    bonuses: tuple[Shift, ...],
    resolve: effort.DeterminedEffort | None,
) -> None:
    strength = hero.peek_ability("strength")
    test = effort.Attempt(f"{check.kind}-test", "Strength", strength, check.strength, bonuses, resolve)
    tested = effort.attempt(draft, hero, test)
    row = next(row for row in draft.rules.table(THREAT_RESULTS) if row.threat == check.kind)
    condition = row.condition(tested.outcome)
    tested.record(draft)
    if condition in (UNCONSCIOUS, DYING):
        hero.set(STAMINA, 0)
        conditions.mend(draft, hero)
        conditions.begin(draft, hero, UNCONSCIOUS)
        conditions.suffer(draft, hero, condition, cause="threat")
        drop_holds(draft, hero)
    elif condition:
        conditions.suffer(draft, hero, condition, 1, cause="threat")
