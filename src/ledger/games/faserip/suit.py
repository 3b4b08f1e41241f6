import re

from ledger.aggregates import character as sheet
from ledger.aggregates.events.sheets import SheetEdited
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.marvel import battlesuit
from ledger.names import match
from ledger.requests.suit import Suit

_SUIT_ACTIONS = {
    "on": "puts the battlesuit on",
    "off": "takes the battlesuit off",
    "fit": "puts on a new battlesuit",
    "scrap": "gives up the battlesuit",
}


def suit(draft: Draft, hero: Character, request: Suit) -> None:
    action, detail = match(request.action, _SUIT_ACTIONS, "thing to do with a suit"), None
    if request.shifts and action != "fit":
        raise Refusal("Only a new suit takes --shifts. Use `hero suit NAME fit`.")
    if action == "fit":
        battlesuit.fit(hero, _shifts(request, draft, hero))
    elif not battlesuit.has_suit(hero):
        raise Refusal(f"{hero.name} has no battlesuit. `hero suit NAME fit` makes one.")
    if action == ("on" if battlesuit.is_worn(hero) else "off"):
        raise Refusal(f"{hero.name}'s battlesuit is {action} already.")
    if action in ("on", "fit"):
        detail = battlesuit.put_on(draft, hero)
    elif action == "off":
        battlesuit.take_off(hero)
    else:
        battlesuit.scrap(hero)
    draft.record(hero, SheetEdited(text=f"{hero.name} {_SUIT_ACTIONS[action]}.", detail=detail))


def _shifts(request: Suit, draft: Draft, hero: Character) -> dict[str, int]:
    if request.shifts is None:
        return battlesuit.roll_shifts(
            draft, lambda sides, purpose: draft.dice.roll(sides, "suit", hero.stream, purpose.split()[-1])
        )
    words = re.split(r"[,\s]+", request.shifts)
    if len(words) != len(sheet.PHYSICAL) or not all(re.fullmatch(r"[+-]?[0-9]", word) for word in words):
        raise Refusal("Give a shift each for Fighting, Agility, Strength and Endurance: --shifts 0,1,3,2.")
    return dict(zip(sheet.PHYSICAL, map(int, words), strict=True))
