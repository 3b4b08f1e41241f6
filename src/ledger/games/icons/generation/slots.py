"""Phase 3 begins: how many power slots there are, and what filling one does."""

from ledger.aggregates.character import POWER, POWER_SOURCE
from ledger.aggregates.generation import MEMO
from ledger.games.icons.generation import boosts, throws
from ledger.games.icons.generation.origin import origins_of
from ledger.games.icons.generation.scores import POWER_SLOTS
from ledger.games.shared.creation.sitting import Sitting
from ledger.names import counted
from rules.icons import settings
from rules.icons.levels import BOOST
from rules.icons.origins import TRAINED, Origin, slots_for
from rules.icons.powers import POWER_COUNT

_LAST_IS_INBORN = MEMO["last power is inborn"]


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


def fill(sitting: Sitting, power: str, level: int, slots: int) -> None:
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
