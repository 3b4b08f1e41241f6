"""Phase 3: rolling the powers."""

from ledger.aggregates.character import POWER
from ledger.games.icons.generation import throws
from ledger.games.icons.generation.bonus_powers import rolled_mark, take_a_bonus_power
from ledger.games.icons.generation.scores import POWER_SLOTS, REPEATED_SLOTS
from ledger.games.icons.generation.slots import fill
from ledger.games.shared.creation.sitting import Sitting
from rules.icons.levels import BOOST, boosted
from rules.icons.powers import POWER_TYPES, POWERS, PowerRow, power_rolled


def roll_powers(sitting: Sitting) -> None:
    hero = sitting.hero
    for _ in throws.tries("power that fits"):
        if take_a_bonus_power(sitting):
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
        hero.set(rolled_mark(row.power), "yes")
        fill(sitting, row.power, level, row.slots)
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
