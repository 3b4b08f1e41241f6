from ledger.aggregates.character import CONDITION, HEALTH
from ledger.aggregates.events.health import DamageHealed
from ledger.engine import Character, Draft
from ledger.games.faserip.healing import restore_health
from ledger.games.shared import conditions
from ledger.games.shared.conditions import DYING
from ledger.requests.heal import Heal


def heal(draft: Draft, hero: Character, request: Heal) -> None:
    conditions.refuse_if_dead(hero)
    restore_health(hero, request.amount)
    if hero.at_least(HEALTH, 1):
        conditions.wake_if_able(hero)
    if DYING in hero.peek_all(CONDITION):
        draft.warn("still-dying", hero=hero.stream)
    draft.record(hero, DamageHealed(amount=request.amount))
