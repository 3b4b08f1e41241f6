"""Whether each power is inborn or comes from equipment."""

from ledger.aggregates import character as sheet
from ledger.errors import Refusal
from ledger.games.shared.creation.sitting import Sitting
from ledger.names import listed
from rules.marvel.generation.origins import ALIEN, HI_TECH, MUTANT
from rules.marvel.generation.powers import most_equipment_of_a_mutant

INBORN, EQUIPMENT = SOURCES = ("inborn", "equipment")


def declare_sources(sitting: Sitting) -> None:
    hero, sources = sitting.hero, _declared(sitting)
    if not sources:
        return
    for power, source in sources.items():
        hero.set(sheet.POWER_SOURCE[power], source)
    carried = [power for power, source in sources.items() if source == EQUIPMENT]
    if len(carried) == len(sources):
        sitting.record(f"{hero.name}'s powers all come from equipment.")
    elif carried:
        sitting.record(f"{hero.name} needs equipment for {listed(carried)}; the rest is inborn.")
    else:
        sitting.record(f"{hero.name}'s powers are all inborn.")


def _declared(sitting: Sitting) -> dict[str, str]:
    hero = sitting.hero
    origin, powers = hero.get(sheet.ORIGIN), list(hero.all(sheet.POWER))
    sources: dict[str, str] = {}
    usual = EQUIPMENT if origin == HI_TECH else INBORN
    for power in powers:
        prompt = f"Is {power} inborn, or from equipment?"
        objection = _objection(origin, list(sources.values()), len(powers))
        if origin == ALIEN and not sources:
            source = sitting.choose("source", prompt, SOURCES)
        elif objection and not sitting.given("source"):
            source = usual
        else:
            source = sitting.offer("source", prompt, SOURCES, otherwise=f"say {usual}") or usual
        if objection and source != usual:
            raise Refusal(f"{objection}, so {power} must be {usual}.")
        sources[power] = source
        if origin == ALIEN:
            usual = source
    return sources


def _objection(origin: str, so_far: list[str], powers: int) -> str | None:
    """Why the next power has no choice of source."""
    if origin == HI_TECH:
        return "A Hi-Tech hero's powers all come from equipment"
    if origin == MUTANT and so_far.count(EQUIPMENT) >= most_equipment_of_a_mutant(powers):
        return "Most of a mutant's powers are inborn"
    return None
