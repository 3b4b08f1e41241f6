"""Buying a hero with points."""

from ledger.aggregates import character as sheet
from ledger.aggregates.events.sheets import CharacterAdded
from ledger.aggregates.generation import POINTS_LEFT
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.icons import sheet as icons
from ledger.games.icons.approve import warn_of_gaps
from ledger.games.shared.build import Purchases
from ledger.games.shared.typed_traits import Trait
from ledger.games.shared.vocabulary import TRAITS, check_level
from ledger.names import counted, same
from ledger.requests.build import Build
from rules.icons import scores, settings
from rules.icons.origins import NO_ORIGIN
from rules.icons.points import Bought


def build(draft: Draft, hero: Character, purchases: Purchases, request: Build) -> None:
    if purchases.code:
        raise Refusal("Icons has no Karma codes. Leave --code out.")
    abilities = {ability: icons.level(typed, lowest=1) for ability, typed in purchases.scores.items()}
    traits = _levels_by_kind(draft, purchases.traits)
    bought = Bought(abilities, traits["power"], traits["specialty"], _surcharge(draft, traits["power"]))
    budget = purchases.points or draft.rules.number(settings.POINTS)
    if faults := [*bought.faults(budget), *_too_many_aspects(traits)]:
        raise Refusal(" ".join(faults))

    for ability in sheet.ICONS_ABILITIES:
        hero.set(sheet.ABILITY[ability], abilities[ability])
    for kind, levels in traits.items():
        for name, level in levels.items():
            hero.set(TRAITS[kind][name], level)
    for field, word in ((sheet.ORIGIN, purchases.origin), (sheet.IDENTITY, purchases.identity)):
        if word:
            hero.set(field, word)
    stamina = scores.stamina(abilities["strength"], abilities["willpower"])
    determination = icons.determination_by_formula(draft, hero)
    for score, number in (
        (sheet.MAX_STAMINA, stamina),
        (sheet.STAMINA, stamina),
        (sheet.STARTING_DETERMINATION, determination),
        (sheet.DETERMINATION, determination),
        (POINTS_LEFT, budget - bought.cost),
    ):
        hero.set(score, number)
    detail = f"{bought.cost} of {budget} points; Stamina {stamina}, Determination {determination}"
    draft.record(hero, CharacterAdded(text=f"{hero.name} joins the campaign.", detail=detail))

    if bought.cost < budget:
        draft.warn(f"{hero.name} leaves {counted(budget - bought.cost, 'point')} unspent.")
    if purchases.origin not in (None, NO_ORIGIN):
        draft.warn("A hero bought with points gets no modifiers from an origin. It is only recorded.")
    warn_of_gaps(draft, hero)


def _levels_by_kind(draft: Draft, traits: list[Trait]) -> dict[str, dict[str, int]]:
    found: dict[str, dict[str, int]] = {"power": {}, "specialty": {}, "quality": {}, "challenge": {}}
    for kind, typed, value in traits:
        if kind == "power":
            name = icons.listed_power(draft, typed)
            if value is None:
                raise Refusal(f"A power needs its level, like 'power:{name}=5'.")
            level = icons.level(value, lowest=1)
        else:
            level = check_level("icons", kind, value or "1")
            name = icons.listed_specialty(draft, typed) if kind == "specialty" else typed
        if same(name, found[kind]) is not None:
            raise Refusal(f"{name} is given twice.")
        found[kind][name] = level
    return found


def _surcharge(draft: Draft, powers: dict[str, int]) -> int:
    double_levels = sum(level for power, level in powers.items() if icons.power_slots(draft, [power]) > 1)
    return double_levels and double_levels * (draft.rules.number(settings.DOUBLE_COST) - 1)


def _too_many_aspects(traits: dict[str, dict[str, int]]) -> list[str]:
    return [
        f"A new hero has at most {scores.MOST_ASPECTS} {plural}, and that is {len(traits[kind])}."
        for kind, plural in (("quality", "qualities"), ("challenge", "challenges"))
        if len(traits[kind]) > scores.MOST_ASPECTS
    ]
