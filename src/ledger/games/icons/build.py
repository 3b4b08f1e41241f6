"""Buying a hero with points."""

from ledger.aggregates import character as sheet
from ledger.aggregates.events.creation import CharacterBought
from ledger.aggregates.generation import POINTS_LEFT
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.icons import sheet as icons
from ledger.games.icons.approve import warn_of_gaps
from ledger.games.shared.build import points_left
from ledger.games.shared.vocabulary import TRAITS, Trait, check_level, check_new
from ledger.requests.build import Build
from rules.icons import settings
from rules.icons.origins import NO_ORIGIN
from rules.icons.points import broken_limits
from rules.icons.scores import ABILITIES


def build(draft: Draft, hero: Character, scores: dict[str, str], traits: list[Trait], request: Build) -> None:
    abilities = {ability: icons.level(typed, lowest=1) for ability, typed in scores.items()}
    levels, budget = _levels_by_kind(draft, traits), request.points or draft.rules.number(settings.POINTS)
    doubles = sum(level for power, level in levels["power"].items() if icons.power_slots(draft, [power]) > 1)
    surcharge = doubles and doubles * (draft.rules.number(settings.DOUBLE_COST) - 1)
    bill = {
        "abilities": sum(abilities.values()),
        "powers": sum(levels["power"].values()) + surcharge,
        "specialties": sum(levels["specialty"].values()),
    }
    left = points_left(bill, budget, " ".join(broken_limits(abilities, levels)))
    for ability in ABILITIES:
        hero.set(sheet.ABILITY[ability], abilities[ability])
    for kind, named in levels.items():
        for name, level in named.items():
            hero.set(TRAITS[kind][name], level)
    for field, word in ((sheet.ORIGIN, request.origin), (sheet.IDENTITY, request.identity)):
        if word:
            hero.set(field, word)
    full, starting = icons.figure_stamina(hero), icons.determination_by_formula(draft, hero)
    hero.set(sheet.STARTING_DETERMINATION, starting)
    hero.set(sheet.DETERMINATION, starting)
    hero.set(POINTS_LEFT, left)
    figured = {"stamina": full, "determination": starting}
    draft.record(hero, CharacterBought(budget=budget, bill=bill, scores=figured))
    if left:
        draft.warn("points-unspent", hero=hero.stream, points=left)
    if request.origin not in (None, NO_ORIGIN):
        draft.warn("origin-idle")
    warn_of_gaps(draft, hero)


def _levels_by_kind(draft: Draft, traits: list[Trait]) -> dict[str, dict[str, int]]:
    found: dict[str, dict[str, int]] = {"power": {}, "specialty": {}, "quality": {}, "challenge": {}}
    for kind, typed, value in traits:
        if kind == "power":
            name = icons.listed_power(draft, typed)
            if value is None:
                raise Refusal("needs-level", "A power needs its level, like 'power:{name}=5'.", name=name)
            level = icons.level(value, lowest=1)
        else:
            level = check_level("icons", kind, value or "1")
            name = icons.listed_specialty(draft, typed) if kind == "specialty" else typed
        check_new(name, found[kind])
        found[kind][name] = level
    return found
