"""Phase 3: power slots, and the powers that fill them."""

from ledger.aggregates.character import POWER, POWER_SOURCE
from ledger.aggregates.generation import MEMO
from ledger.commands.creation.sitting import Sitting
from ledger.commands.games.icons.generation import boosts, throws
from ledger.commands.games.icons.generation.origin import origins_of
from ledger.commands.games.icons.generation.scores import POWER_SLOTS, REPEATED_SLOTS
from ledger.commands.games.icons.sheet import power_slots
from ledger.names import counted
from rules.icons import settings
from rules.icons.levels import BOOST, boosted
from rules.icons.origins import TRAINED, Origin, slots_for
from rules.icons.powers import BONUS_POWERS, POWER_COUNT, POWER_TYPES, POWERS, PowerRow, power_rolled

_LAST_IS_INBORN = MEMO["last power is inborn"]
_ORIGIN = ""
"""In place of the power that offers a bonus power, when the origin does."""


def count_slots(sitting: Sitting) -> None:
    hero, origins = sitting.hero, origins_of(sitting)
    total, row = throws.on_table(sitting, POWER_COUNT, "the number of powers")
    slots = slots_for(row.count, origins)
    traded = [origin for origin in origins if origin.slot_for_boost and _takes_a_slot(sitting, origin, slots)]
    for origin in traded:
        boosts.give_up(sitting, origin.boost_to or "")
        hero.set(_LAST_IS_INBORN, "yes")
    slots += len(traded)
    hero.set(POWER_SLOTS, slots)
    change = f", origin {slots - row.count:+}" if slots != row.count else ""
    detail = f"2d6: {total} gives {row.count}{change}: {counted(slots, 'slot')}"
    sitting.record(f"{hero.name}'s number of powers is rolled.", detail)


def _takes_a_slot(sitting: Sitting, origin: Origin, slots: int) -> bool:
    """Whether Birthright's gift is one more power. Giving a `boost` for it says that it is not."""
    if not slots:
        return True
    if not sitting.given("birthright") and boosts.are_all_chosen(sitting):
        return False
    prompt = f"{origin.origin.title()} gives one more power, or a boost of {BOOST} to a rolled one. Which?"
    gift = sitting.offer(
        "birthright", prompt, ("power", "boost"), otherwise="take the power", auto=("power", "boost")
    )
    return gift != "boost"


def fill_slots(sitting: Sitting) -> None:
    hero = sitting.hero
    for _ in throws.tries("power that fits"):
        if _take_a_bonus_power(sitting):
            continue
        if not hero.at_least(POWER_SLOTS, 1):
            break
        _roll_a_power(sitting)


def _roll_a_power(sitting: Sitting) -> None:
    hero, table = sitting.hero, sitting.draft.rules.table(POWERS)
    held = hero.all(POWER)
    total, kind = throws.on_table(sitting, POWER_TYPES, "a power's type")
    working = f"2d6: {total}, {kind.type}"
    if any(row.type == kind.type and row.power in held for row in table) and _rerolls(
        sitting, "type", f"{hero.name} already has a power of the {kind.type} type.", "keep the type"
    ):
        sitting.record(f"{hero.name} rerolls a second {kind.type} power.", working)
        return
    first, second = throws.pair(sitting, "the power")
    row = power_rolled(table, kind.type, first, second)
    working += f"; {first} and {second}"
    if not hero.at_least(POWER_SLOTS, row.slots):
        sitting.record(f"{row.power} needs two slots, so {hero.name} rolls again.", working)
    elif row.power in held:
        _repeat(sitting, row, working)
    else:
        total, level = throws.level(sitting, "the power's level")
        hero.set(MEMO[f"rolled {row.power}"], "yes")
        _gain(sitting, row.power, level, row.slots)
        sitting.record(
            f"{hero.name} has {row.power}.",
            f"{working}; 2d6: {total}, level {level}" + "; two slots" * (row.slots > 1),
        )


def _repeat(sitting: Sitting, row: PowerRow, working: str) -> None:
    hero = sitting.hero
    if _rerolls(sitting, "power", f"{hero.name} already has {row.power}.", f"raise it by {BOOST}"):
        sitting.record(f"{hero.name} rerolls a second {row.power}.", working)
        return
    hero.set(POWER[row.power], level := boosted(hero.get(POWER[row.power])))
    hero.add(POWER_SLOTS, -row.slots)
    hero.add(REPEATED_SLOTS, row.slots)
    sitting.record(
        f"{hero.name} rolls {row.power} again, and it grows stronger.", f"{working}; level {level}"
    )


def _rerolls(sitting: Sitting, what: str, situation: str, otherwise: str) -> bool:
    prompt = f"{situation} Reroll the {what}?"
    return bool(sitting.offer("reroll", prompt, (what,), otherwise=otherwise, elsewhere=("type", "power")))


def _gain(sitting: Sitting, power: str, level: int, slots: int) -> None:
    hero = sitting.hero
    hero.set(POWER[power], level)
    hero.add(POWER_SLOTS, -slots)
    if hero.has(_LAST_IS_INBORN) and not hero.at_least(POWER_SLOTS, 1):
        hero.set(POWER_SOURCE[power], "inborn")
        hero.clear(_LAST_IS_INBORN)
    elif any(_has_devices(sitting, origin) for origin in origins_of(sitting)):
        hero.set(POWER_SOURCE[power], "equipment")


def _has_devices(sitting: Sitting, origin: Origin) -> bool:
    is_trained = origin.origin == TRAINED
    return origin.devices or (is_trained and sitting.draft.rules.word(settings.TRAINED_POWERS) == "devices")


def _take_a_bonus_power(sitting: Sitting) -> bool:
    """Offer what may fill the next slot unrolled, or once the slots are full, replace a rolled power."""
    hero, rules = sitting.hero, sitting.draft.rules
    offers = _offers(sitting)
    fitting = [power for power, giver in offers.items() if _ways_to_fit(sitting, power, giver)]
    if not fitting:
        return False
    how = "for the next slot" if hero.at_least(POWER_SLOTS, 1) else "in place of a rolled one"
    every_power = [row.power for row in rules.table(POWERS)]
    power = sitting.offer("power", f"Take a bonus power {how}?", fitting, elsewhere=every_power)
    if power is None:
        return False
    giver, ways = offers[power], _ways_to_fit(sitting, power, offers[power])
    replaced = (
        None
        if ways == [None]
        else sitting.choose("replace", f"Which power does {power} replace?", [*filter(None, ways)])
    )
    if giver != _ORIGIN and rules.word(settings.BONUS_LEVEL) == "same":
        level = hero.get(POWER[giver])
        working = f"level {level}, as {giver}"
    else:
        total, level = throws.level(sitting, "the power's level")
        working = f"2d6: {total}, level {level}"

    if replaced:
        hero.add(POWER_SLOTS, power_slots(sitting.draft, [replaced]))
        for field in (POWER[replaced], POWER_SOURCE[replaced], MEMO[f"rolled {replaced}"]):
            hero.clear(field)
    if giver != _ORIGIN:
        hero.set(MEMO[f"gave {giver}"], "yes")
    _gain(sitting, power, level, _slots_of(sitting, power, giver))
    sitting.record(
        f"{hero.name} takes {power} as a bonus power" + (f", in place of {replaced}." if replaced else "."),
        working,
    )
    return True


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
    return [power for power in sitting.hero.all(POWER) if sitting.hero.has(MEMO[f"rolled {power}"])]


def _slots_of(sitting: Sitting, power: str, giver: str) -> int:
    is_free = giver == _ORIGIN and sitting.draft.rules.word(settings.ORIGIN_BONUS) == "free"
    return 0 if is_free else power_slots(sitting.draft, [power])


def _ways_to_fit(sitting: Sitting, power: str, giver: str) -> list[str | None]:
    """None for the slots that are free, or else the rolled powers that it could replace."""
    hero, needed = sitting.hero, _slots_of(sitting, power, giver)
    if hero.at_least(POWER_SLOTS, needed):
        return [None]
    if hero.at_least(POWER_SLOTS, 1):
        return []
    return [
        other
        for other in _rolled(sitting)
        if other != giver
        and not hero.has(MEMO[f"gave {other}"])
        and power_slots(sitting.draft, [other]) >= needed
    ]
