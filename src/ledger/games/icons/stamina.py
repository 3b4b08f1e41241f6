"""Losing Stamina and getting it back."""

from ledger.aggregates.character import CONDITION, POWER, STAMINA, UNTIL_ENDED
from ledger.aggregates.events.health import ConditionChanged, DamageTaken
from ledger.engine import Character, Draft
from ledger.games.icons.sheet import plain_name
from ledger.games.shared import conditions
from ledger.games.shared.conditions import DEAD, DYING, UNCONSCIOUS
from ledger.names import same
from rules.icons import settings
from rules.icons.combat import ARMOR, DamageKind, damage_through


def armor_of(draft: Draft, hero: Character, kind: DamageKind) -> int:
    armors = [row.power for row in draft.rules.table(ARMOR) if row.stops(kind)]
    worn = [power for power in hero.peek_all(POWER) if same(plain_name(power), armors)]
    levels = [level for power in dict.fromkeys([*armors, *worn]) if (level := hero.get(POWER[power]))]
    if len(levels) > 1 and draft.rules.word(settings.ARMOR_STACKING) == "best":
        return max(levels)
    return sum(levels)


def take_damage(draft: Draft, hero: Character, damage: int, armor: int, kind: str, *, lethal: bool) -> None:
    through = damage_through(damage, armor)
    if through:
        hero.add(STAMINA, -through, floor=0)
        conditions.mend(draft, hero)
    unhurt = f"{hero.name}'s armor holds." if damage else f"{hero.name} is unhurt."
    event = DamageTaken(
        text=f"{hero.name} is hurt." if through else unhurt,
        detail=f"{damage} {kind} damage" + (f", armor {armor}" if armor else ""),
        amount=through,
        absorbed=damage - through,
        kind=kind,
    )
    draft.record(hero, event)
    if through and not hero.at_least(STAMINA, 1):
        if lethal and draft.rules.word(settings.ZERO_STAMINA) == "dead":
            die(draft, hero)
        elif not hero.has_condition(UNCONSCIOUS) or hero.get(CONDITION[UNCONSCIOUS]) != UNTIL_ENDED:
            conditions.begin(draft, hero, UNCONSCIOUS)
            draft.record(hero, ConditionChanged(text=f"{hero.name} falls unconscious."))


def die(draft: Draft, hero: Character) -> None:
    conditions.end(hero, DYING, UNCONSCIOUS)
    conditions.drop_pending(hero, lambda _: True)
    conditions.begin(draft, hero, DEAD)
    draft.record(hero, ConditionChanged(text=f"{hero.name} dies."))
