"""The origin, and under the house rule, a Karma code."""

from ledger.aggregates import character as sheet
from ledger.engine import Character
from ledger.errors import Refusal
from ledger.games.faserip.sheet import CODES, code_named
from ledger.games.shared.creation.sitting import Sitting
from rules.marvel.generation.origins import ALTERED_HUMAN, DESCRIBED, HI_TECH, MUTANT, ORIGINS, ROBOT
from rules.marvel.house.switches import KARMA_CODES
from rules.tables import rolled

_NATURE = {
    MUTANT: "Mutant detectors and nullifiers work on them.",
    HI_TECH: "Their powers work only with their equipment.",
    ROBOT: "They heal normally, and can be reactivated at 0 Karma.",
}


def settle_origin(sitting: Sitting) -> None:
    hero, detail = sitting.hero, None
    prompt = f"What is {hero.name}'s origin? A rolled one is binding."
    origin = sitting.offer("origin", prompt, tuple(DESCRIBED), otherwise="roll it")
    if origin is None:
        face = sitting.roll(100, "the origin")
        origin, detail = rolled(sitting.draft.rules.table(ORIGINS), face).origin, f"rolled {face}"
    elif origin != ALTERED_HUMAN and sitting.given("raise"):
        raise Refusal(f"Only an altered human raises an ability, and {hero.name} is {DESCRIBED[origin]}.")
    set_origin(hero, origin)
    sitting.record(f"{hero.name} is {DESCRIBED[origin]}.", detail)


def set_origin(hero: Character, origin: str) -> None:
    hero.set(sheet.ORIGIN, origin)
    if origin in _NATURE:
        hero.set(sheet.DETAIL["nature"], _NATURE[origin])


def offer_code(sitting: Sitting) -> None:
    draft, hero = sitting.draft, sitting.hero
    is_asked = sitting.given("code") or (sitting.is_dialogue and draft.rules.is_on(KARMA_CODES))
    if not is_asked or hero.has(sheet.CODE):
        return
    prompt = "Take a Karma code? It costs a power and all Popularity, and gives a combat talent."
    if code := sitting.offer("code", prompt, CODES):
        hero.set(sheet.CODE, code_named(draft, code))
        sitting.record(f"{hero.name} lives by the {code.replace('-', ' ')}'s code.")
