"""Bonus powers, which fill a slot unrolled or replace a rolled power."""

from ledger.aggregates.character import POWER, POWER_SOURCE
from ledger.aggregates.fields import Field
from ledger.aggregates.generation import MEMO
from ledger.games.icons.generation import throws
from ledger.games.icons.generation.origin import origins_of
from ledger.games.icons.generation.scores import POWER_SLOTS
from ledger.games.icons.generation.slots import fill
from ledger.games.icons.sheet import power_slots
from ledger.games.shared.creation.sitting import Sitting
from rules.icons import settings
from rules.icons.powers import BONUS_POWERS, POWERS

_ORIGIN = ""
"""In place of the power that offers a bonus power, when the origin does."""


def rolled_mark(power: str) -> Field[str]:
    """Present for a power that was rolled, and so may be replaced."""
    return MEMO[f"rolled {power}"]


def _giver_mark(power: str) -> Field[str]:
    """Present for a power whose offer was taken, and so must stay."""
    return MEMO[f"gave {power}"]


def take_a_bonus_power(sitting: Sitting) -> bool:
    """Offer whichever would fit, and say whether one was taken."""
    hero, rules = sitting.hero, sitting.draft.rules
    offers = {power: giver for power, giver in _offers(sitting).items() if _fits(sitting, power, giver)}
    if not offers:
        return False
    how = "for the next slot" if hero.at_least(POWER_SLOTS, 1) else "in place of a rolled one"
    every_power = [row.power for row in rules.table(POWERS)]
    power = sitting.offer("power", f"Take a bonus power {how}?", list(offers), elsewhere=every_power)
    if power is None:
        return False
    giver, replaced = offers[power], None
    slots = _slots_of(sitting, power, giver)
    if not hero.at_least(POWER_SLOTS, slots):
        prompt = f"Which power does {power} replace?"
        replaced = sitting.choose("replace", prompt, _replaceable(sitting, giver, slots))
    level, working = _level(sitting, giver)

    if replaced:
        hero.add(POWER_SLOTS, power_slots(sitting.draft, [replaced]))
        for field in (POWER[replaced], POWER_SOURCE[replaced], rolled_mark(replaced)):
            hero.clear(field)
    if giver != _ORIGIN:
        hero.set(_giver_mark(giver), "yes")
    fill(sitting, power, level, slots)
    instead = f", in place of {replaced}" if replaced else ""
    sitting.record(f"{hero.name} takes {power} as a bonus power{instead}.", working)
    return True


def _level(sitting: Sitting, giver: str) -> tuple[int, str]:
    """The level, and how it came about."""
    if giver != _ORIGIN and sitting.draft.rules.word(settings.BONUS_LEVEL) == "same":
        level = sitting.hero.get(POWER[giver])
        return level, f"level {level}, as {giver}"
    total, level = throws.level(sitting, "the power's level")
    return level, f"2d6: {total}, level {level}"


def _offers(sitting: Sitting) -> dict[str, str]:
    """Each bonus power that the hero lacks, with what offers it."""
    rules, held = sitting.draft.rules, sitting.hero.all(POWER)
    offers = {}
    if (rolled := _rolled(sitting)) and rules.word(settings.BONUS_CHOICE) == "any":
        offers = {row.power: rolled[-1] for row in rules.table(POWERS)}
    offers |= {row.bonus: row.power for row in rules.table(BONUS_POWERS) if row.power in held}
    offers |= {origin.bonus_power: _ORIGIN for origin in origins_of(sitting) if origin.bonus_power}
    return {power: giver for power, giver in offers.items() if power not in held}


def _rolled(sitting: Sitting) -> list[str]:
    return [power for power in sitting.hero.all(POWER) if sitting.hero.has(rolled_mark(power))]


def _slots_of(sitting: Sitting, power: str, giver: str) -> int:
    is_free = giver == _ORIGIN and sitting.draft.rules.word(settings.ORIGIN_BONUS) == "free"
    return 0 if is_free else power_slots(sitting.draft, [power])


def _fits(sitting: Sitting, power: str, giver: str) -> bool:
    """Replacing a power is offered only once the slots are full."""
    hero, slots = sitting.hero, _slots_of(sitting, power, giver)
    if hero.at_least(POWER_SLOTS, slots):
        return True
    return not hero.at_least(POWER_SLOTS, 1) and bool(_replaceable(sitting, giver, slots))


def _replaceable(sitting: Sitting, giver: str, slots: int) -> list[str]:
    return [
        power
        for power in _rolled(sitting)
        if power != giver
        and not sitting.hero.has(_giver_mark(power))
        and power_slots(sitting.draft, [power]) >= slots
    ]
