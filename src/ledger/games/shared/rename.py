from ledger.aggregates import character as sheet
from ledger.aggregates import roster
from ledger.aggregates.events.sheets import Renamed
from ledger.engine import Draft
from ledger.errors import Refusal
from ledger.names import folded
from ledger.requests.rename import Rename


def rename(draft: Draft, request: Rename) -> None:
    hero = draft.character(request.name)
    old = hero.get(sheet.NAME)
    if old == request.new_name:
        raise Refusal("same-name", "{name} already has that name.", name=old)
    draft.roster.clear(roster.CHARACTERS[folded(old)])
    for alias in hero.all(sheet.ALIAS):
        if folded(alias) == folded(request.new_name):
            hero.clear(sheet.ALIAS[alias])
            draft.roster.clear(roster.CHARACTERS[folded(alias)])
    draft.list_name(hero, request.new_name)
    hero.set(sheet.NAME, request.new_name)
    draft.record(hero, Renamed(old=old, new=request.new_name))
