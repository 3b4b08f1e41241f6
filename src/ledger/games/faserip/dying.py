"""The Kill check, dying rank by rank, and death."""

from ledger.aggregates.character import CONDITION, POWER, PendingCheck
from ledger.engine import Character, Draft
from ledger.games.faserip import clocks, purse, ranks
from ledger.games.faserip.calling import Effort, read_check, tell
from ledger.games.faserip.consciousness import call_for_duration, go_down
from ledger.games.shared import conditions
from ledger.games.shared.conditions import DEAD, DYING, KNOCKED_OUT
from rules.marvel.lists import IMMORTALITY


def kill_check(draft: Draft, hero: Character, check: PendingCheck, effort: Effort) -> None:
    if hero.has_condition(DEAD):
        return
    if read_check(draft, hero, "kill", "endurance", effort, lethal=check.lethal) == "endurance-loss":
        start_dying(draft, hero)
    if check.subject == KNOCKED_OUT:
        call_for_duration(draft, hero)


def start_dying(draft: Draft, hero: Character, ranks_at_once: int = 1) -> None:
    if not hero.has_condition(DYING):
        conditions.begin(draft, hero, DYING)
        tell(draft, hero, "is dying")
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
        if hero.at_least(clocks.TURNS_BOUGHT, 2):
            hero.add(clocks.TURNS_BOUGHT, -1)
        else:
            hero.clear(clocks.TURNS_BOUGHT)
        tell(draft, hero, "holds on")
    elif hero.ability("endurance") or not hero.has(clocks.DEATH_DUE):
        slip(draft, hero)


def die(draft: Draft, hero: Character) -> None:
    conditions.end(hero, *hero.all(CONDITION))
    conditions.drop_pending(hero, lambda check: check.kind != "loan")
    conditions.begin(draft, hero, DEAD)
    for field in (clocks.DEATH_DUE, clocks.TURNS_BOUGHT):
        hero.clear(field)
    go_down(draft, hero, "dies")
    if hero.has(POWER[IMMORTALITY]):
        purse.wipe(draft, hero, "immortality")
