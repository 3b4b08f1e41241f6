from ledger.aggregates.character import CONDITION, MAX_STAMINA, STAMINA
from ledger.aggregates.events.health import DamageHealed
from ledger.engine import Character, Draft
from ledger.games.shared import conditions
from ledger.games.shared.conditions import DYING, UNCONSCIOUS
from ledger.games.shared.vitality import restore
from ledger.requests.heal import Heal


def heal(draft: Draft, hero: Character, request: Heal) -> None:
    regain(draft, hero, request.amount)


def regain(draft: Draft, hero: Character, amount: int) -> None:
    """It wakes anyone who is not dying."""
    if hero.peek(STAMINA) >= hero.peek(MAX_STAMINA):
        draft.warn(f"{hero.name} already has full Stamina.")
    restore(hero, amount)
    waking = ""
    if hero.has_condition(DYING):
        draft.warn(f"{hero.name} is still dying. `hero aid` stops that.")
    else:
        # Ended without being relied on, so that correcting the blow never conflicts with the healing.
        waking = ", and wakes" if UNCONSCIOUS in hero.peek_all(CONDITION) else ""
        conditions.end(hero, UNCONSCIOUS)
    draft.record(hero, DamageHealed(text=f"{hero.name} regains Stamina{waking}.", amount=amount))
