"""Losing Stamina, getting it back, and dying: a level of Strength a page, until someone helps."""

from ledger.aggregates.character import (
    CONDITION,
    HELD_BY,
    HOLDING,
    IMPOSED,
    LOST,
    MAX_STAMINA,
    STAMINA,
    TALLY,
    UNTIL_ENDED,
)
from ledger.aggregates.events.health import (
    DamageHealed,
    Layer,
    StaminaLost,
    TimeFelt,
)
from ledger.engine import Character, Draft
from ledger.games.icons.effects import powers_in
from ledger.games.shared import conditions
from ledger.games.shared.conditions import DEAD, DYING, UNCONSCIOUS
from ledger.games.shared.vitality import restore
from rules.icons import settings
from rules.icons.combat import DamageKind, damage_through

PAGES_BOUGHT = TALLY["pages-held-on"]


def armor_of(draft: Draft, hero: Character, kind: DamageKind) -> int:
    powers = powers_in(hero.values, draft.rules.table).values()
    levels = [
        each.level for each in powers if each.level and each.is_on and each.armor and each.armor.stops(kind)
    ]
    if len(levels) > 1 and draft.rules.word(settings.ARMOR_STACKING) == "best":
        return max(levels)
    return sum(levels)


def take_damage(draft: Draft, hero: Character, damage: int, armor: int, kind: str, *, lethal: bool) -> None:
    through = damage_through(damage, armor)
    if through:
        hero.add(STAMINA, -through, floor=0)
        conditions.mend(draft, hero)
    layers = (Layer(by="armor", points=armor),) if armor else ()
    draft.record(hero, StaminaLost(amount=through, absorbed=damage - through, kind=kind, layers=layers))
    if through and not hero.at_least(STAMINA, 1):
        if lethal and draft.rules.word(settings.ZERO_STAMINA) == "dead":
            die(draft, hero)
        elif not hero.has_condition(UNCONSCIOUS) or hero.get(CONDITION[UNCONSCIOUS]) != UNTIL_ENDED:
            conditions.suffer(draft, hero, UNCONSCIOUS, cause="no-stamina")
        drop_holds(draft, hero)


def drop_holds(draft: Draft, hero: Character) -> None:
    """Whoever falls lets go, but a power's bonds stay."""
    for victim in map(draft.subject, hero.all(HOLDING)):
        if victim.get(HELD_BY) == hero.stream and not victim.peek(IMPOSED[conditions.HELD]).by:
            conditions.let_go(draft, victim)


def regain(draft: Draft, hero: Character, amount: int) -> None:
    """It wakes anyone who is not dying."""
    if hero.peek(STAMINA) >= hero.peek(MAX_STAMINA):
        draft.warn("full-stamina", hero=hero.stream)
    restore(hero, amount)
    if hero.has_condition(DYING):
        draft.warn("still-dying", hero=hero.stream)
    else:
        # Ended without being relied on, so that correcting the blow never conflicts with the healing.
        conditions.end(hero, UNCONSCIOUS)
    draft.record(hero, DamageHealed(amount=amount, how="stamina"))


def die(draft: Draft, hero: Character) -> None:
    conditions.end(hero, DYING, UNCONSCIOUS)
    conditions.drop_pending(hero, lambda _: True)
    conditions.suffer(draft, hero, DEAD)


def slip_away(draft: Draft, hero: Character, pages: int) -> None:
    if held := min(pages, hero.get(PAGES_BOUGHT)):
        hero.add(PAGES_BOUGHT, -held)
        draft.record(hero, TimeFelt(effect="held-on"))
    strength = hero.ability("strength")
    if lost := min(pages - held, strength):
        hero.add(LOST["strength"], lost)
        conditions.mend(draft, hero)
        draft.record(hero, TimeFelt(effect="weakened", levels=lost))
    if pages - held > strength:
        die(draft, hero)
