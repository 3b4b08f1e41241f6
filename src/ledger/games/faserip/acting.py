"""Whether a character can act at all, and use a given power."""

from ledger.aggregates.character import DEFENSE, POWER, POWER_SOURCE, SUIT, WORN
from ledger.engine import Character, Draft
from ledger.games.shared import conditions
from ledger.games.shared.objections import overrule
from rules.marvel.battle import AttackKind

_UNSUITED = "unsuited"
_BARS_ATTACKS = {"block": "busy-block", "mega-dodge": "busy-mega-dodge", "evade": "busy-evade"}


def require_free_to_attack(draft: Draft, hero: Character, kind: AttackKind) -> None:
    conditions.require_able(draft, hero)
    if kind.name != "escaping" and hero.has_condition(conditions.HELD):
        overrule(draft, "held", hero)
    for defense in hero.all(DEFENSE).values():
        if rule := _BARS_ATTACKS.get(defense.kind):
            overrule(draft, rule, hero)
    if kind.reach == "charge" and hero.has(DEFENSE["dodge"]):
        overrule(draft, "dodging", hero)


def power_is_off(hero: Character, power: str) -> str | None:
    """The condition that keeps a power from working: equipment can be taken, and what is inborn nullified."""
    for condition, stops_equipment in ((conditions.DISARMED, True), (conditions.NULLIFIED, False)):
        if (
            hero.has_condition(condition)
            and (hero.get(POWER_SOURCE[power]) == "equipment") == stops_equipment
        ):
            return condition
    is_unsuited = hero.has(SUIT["strength"]) and not hero.has(WORN["strength"])
    return _UNSUITED if is_unsuited and hero.get(POWER_SOURCE[power]) == "equipment" else None


def require_power(draft: Draft, hero: Character, power: str) -> None:
    hero.has(POWER[power])
    if (condition := power_is_off(hero, power)) == _UNSUITED:
        overrule(draft, "suit-is-off", hero, power=power)
    elif condition:
        overrule(draft, "power-off", hero, condition=condition, power=power)


def working_power(hero: Character, names: tuple[str, ...]) -> tuple[str, int]:
    """The name and number of the best working power that goes by one of these names, or ("", 0)."""
    start = names[0].casefold()
    variants = [
        name for name in hero.peek_all(POWER) if name.casefold().startswith((f"{start} (", f"{start}:"))
    ]
    held = [name for name in (*names, *variants) if hero.has(POWER[name]) and not power_is_off(hero, name)]
    return max(((name, hero.get(POWER[name])) for name in held), key=lambda power: power[1], default=("", 0))
