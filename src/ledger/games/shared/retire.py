from ledger.aggregates import character as sheet
from ledger.aggregates import roster
from ledger.aggregates.events.sheets import SheetEdited
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.requests.retire import Retire


def retire(draft: Draft, request: Retire) -> None:
    hero = draft.character(request.name)
    if hero.has(sheet.RETIRED) != request.back:
        raise Refusal(f"{hero.name} has {'not' if request.back else 'already'} retired.")
    if request.back:
        hero.clear(sheet.RETIRED)
    elif hero.has(sheet.POOL):
        raise Refusal(f"{hero.name} is still in a pool. Run `hero pool leave` first.")
    else:
        hero.set(sheet.RETIRED, True)
    list_as_player(draft, hero)
    draft.record(hero, SheetEdited(text=f"{hero.name} {'returns to play' if request.back else 'retires'}."))


def list_as_player(draft: Draft, hero: Character) -> None:
    if hero.has(sheet.NPC) or hero.has(sheet.RETIRED):
        draft.roster.clear(roster.PLAYERS[hero.stream])
    else:
        draft.roster.set(roster.PLAYERS[hero.stream], hero.get(sheet.SYSTEM))
