"""Losing Stamina and getting it back."""

from ledger.aggregates.character import CONDITION, MAX_STAMINA, POWER, STAMINA, UNTIL_ENDED
from ledger.aggregates.character_events import ConditionChanged, DamageHealed, DamageTaken
from ledger.commands import conditions
from ledger.commands.conditions import DEAD, DYING, UNCONSCIOUS
from ledger.commands.draft import Draft
from ledger.commands.games.icons.flags import refuse_all_but
from ledger.commands.games.icons.sheet import plain_name
from ledger.commands.health import Hit
from ledger.commands.subject import Character
from ledger.commands.vitality import restore
from ledger.names import match, same
from rules.icons import settings
from rules.icons.combat import ARMOR, ATTACKS, DAMAGE_KINDS, LETHAL, DamageKind, damage_through


def hit(draft: Draft, hero: Character, request: Hit) -> None:
    """The type is a kind of damage, or the attack that dealt it."""
    refuse_all_but(request, "name", "amount", "type", "direct")
    conditions.refuse_if_dead(hero)
    kinds: dict[str, DamageKind] = {kind: kind for kind in DAMAGE_KINDS}
    if request.type not in kinds:
        kinds |= {row.attack: row.damage for row in draft.rules.table(ATTACKS) if row.damage}
    word = match(request.type, kinds, "type of damage in Icons")
    armor = 0 if request.direct else armor_of(draft, hero, kinds[word])
    take_damage(draft, hero, request.amount, armor, kinds[word], lethal=word in LETHAL)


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


def heal(draft: Draft, hero: Character, amount: int) -> None:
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
