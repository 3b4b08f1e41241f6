from ledger.aggregates import character as sheet
from ledger.aggregates.character import ABILITY, HEALTH, LOST, MAX_HEALTH, POWER
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.faserip import clocks, feats, purse
from ledger.games.faserip.aid import _helper
from ledger.games.faserip.calling import tell
from ledger.games.faserip.shifts import talent_shifts
from ledger.games.shared import conditions, vitality
from ledger.games.shared.conditions import DEAD
from ledger.names import counted
from ledger.requests.reactivate import Reactivate
from rules.faserip.ranks import Rank


def reactivate(draft: Draft, hero: Character, request: Reactivate) -> None:
    if hero.get(sheet.ORIGIN) != "robot":
        raise Refusal(f"{hero.name} is no robot. `hero condition NAME dead --end` brings anyone back.")
    if not hero.has_condition(DEAD) and (hero.at_least(HEALTH, 1) or hero.ability("endurance")):
        raise Refusal(f"{hero.name} still has Health or Endurance, and needs no rebuilding.")
    best_power = max(hero.peek_all(POWER).values(), default=0)
    if helper := _helper(draft, hero, request.helper):
        intensity = Rank.of(max(best_power, *hero.peek_all(ABILITY).values()))
        skilled = [
            name for name in helper.peek_all(sheet.TALENT) if name in ("Repair/Tinkering", "Engineering")
        ]
        shifts = talent_shifts(draft, helper, skilled, ())
        feat = feats.Feat("rebuilding", helper.peek_ability("reason"), shifts, intensity=intensity)
        if not feats.attempt(draft, helper, feat).success:
            return
    conditions.end(hero, *hero.all(sheet.CONDITION))
    conditions.drop_pending(hero, lambda check: check.kind != "loan")
    for field in (
        LOST["endurance"],
        clocks.NEAR_DEATH,
        clocks.DEATH_DUE,
        clocks.FIRST_AID_ENDS,
        clocks.MEDICINE_ENDS,
    ):
        hero.clear(field)
    vitality.set_score(hero, hero.get(MAX_HEALTH))
    tell(draft, hero, "is reactivated", f"the work takes {counted(best_power, 'day')}")
    purse.wipe(draft, hero, "rebuilding")
