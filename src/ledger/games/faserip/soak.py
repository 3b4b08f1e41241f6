"""The `soak` house rule in play."""

from dataclasses import replace

from ledger.aggregates.character import POWER, SOAKED, PendingCheck
from ledger.aggregates.encounter import duration
from ledger.engine import Character, Draft
from ledger.games.faserip import clocks, feats, ranks
from ledger.games.faserip.calling import Effort, forced, tell
from ledger.games.shared import conditions
from rules.faserip.ranks import describe
from rules.faserip.universal import Color, Demand
from rules.marvel.house import soak as rule
from rules.marvel.life import ranks_down
from rules.marvel.lists import RECOVERY


def absorb(draft: Draft, hero: Character, damage: int, attack: Color, most: int | None) -> int:
    """Roll to soak, and give the points absorbed."""
    if hero.has_condition(conditions.UNCONSCIOUS):
        draft.warn(f"{hero.name} is unconscious, and can't soak.")
        return 0
    endurance = hero.ability("endurance")
    feat = forced(draft, hero, "soak", "endurance", Effort())
    if not feats.attempt(draft, hero, replace(feat, needs=rule.soak_demand(damage, endurance))).success:
        return 0
    return min(damage, rule.most_absorbed(endurance, attack), damage if most is None else most)


def pay_the_price(draft: Draft, hero: Character, check: PendingCheck, effort: Effort) -> None:
    color = Color.WHITE
    if check.strength < rule.NO_ROLL_FROM:
        feat = forced(draft, hero, "soak-price", "endurance", effort)
        color = feats.attempt(draft, hero, replace(feat, needs=Demand.RED)).color
    if lost := rule.ranks_lost(check.strength, color):
        now = hero.ability("endurance")
        hero.add(SOAKED["endurance"], now - ranks_down(now, lost))
        turns = rule.turns_to_return(ranks.normal(hero, "endurance"), has_recovery=hero.has(POWER[RECOVERY]))
        turns = max(turns, hero.get(clocks.SOAK_ENDS))
        hero.set(clocks.SOAK_ENDS, turns)
        conditions.watch(draft, hero)
        tell(
            draft,
            hero,
            f"is winded for {duration(turns)}",
            f"Endurance {describe(hero.peek_ability('endurance'))}",
        )
