from ledger.aggregates.character import CONDITION, HEALTH
from ledger.aggregates.events.health import DamageHealed
from ledger.engine import Character, Draft
from ledger.games.faserip.healing import _restore
from ledger.games.shared import conditions
from ledger.games.shared.conditions import DYING, UNCONSCIOUS
from ledger.requests.heal import Heal


def heal(draft: Draft, hero: Character, request: Heal) -> None:
    amount = request.amount
    was_out = CONDITION[UNCONSCIOUS].key in hero.values
    _restore(hero, amount)
    wakes = hero.at_least(HEALTH, 1) and conditions.wake_if_able(hero)
    if CONDITION[DYING].key in hero.values:
        draft.warn(f"{hero.name} is still dying. `hero aid` stops that.")
    text = f"{hero.name} is healed by {amount:,}{', and comes round' * (wakes and was_out)}."
    draft.record(hero, DamageHealed(text=text, amount=amount))
