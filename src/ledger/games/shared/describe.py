from typing import Any

from ledger.aggregates import character as sheet
from ledger.aggregates.events.sheets import Described
from ledger.aggregates.fields import Field
from ledger.aggregates.roster import order_added
from ledger.aggregates.sight import APPEARED, HIDDEN, PLAYED_BY, SHARED
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games import game_of
from ledger.games.shared.retire import list_as_player
from ledger.games.shared.vocabulary import identity_named, origin_named
from ledger.names import folded, match
from ledger.requests.describe import Describe


def describe(draft: Draft, request: Describe) -> None:
    hero, heading = draft.character(request.name), folded(request.heading)
    field, value = _particular(request, draft, hero, heading)
    if heading == "role" and value and draft.campaign.has(PLAYED_BY[hero.stream]):
        _keep_in_sight(hero)
    if value:
        hero.set(field, value)
    elif heading == "role" or hero.has(field):
        hero.clear(field)
    else:
        raise Refusal("no-particular", "{name} has no {what} to remove.", name=hero.name, what=heading)
    if request.shared and value:
        hero.set(SHARED[heading], True)
    elif hero.has(SHARED[heading]):
        hero.clear(SHARED[heading])
    if heading == "role":
        list_as_player(draft, hero)
    draft.record(hero, Described(heading=heading, removed=not request.text))


def _keep_in_sight(hero: Character) -> None:
    """A player's hero who goes over to the Judge has been known from the first."""
    if not (hero.has(sheet.NPC) or hero.has(HIDDEN) or hero.has(APPEARED)):
        hero.set(APPEARED, order_added(hero.stream)[0])


def _particular(request: Describe, draft: Draft, hero: Character, heading: str) -> tuple[Field[Any], object]:
    if heading == "origin":
        return sheet.ORIGIN, request.text and origin_named(hero.get(sheet.SYSTEM), request.text)
    if heading == "identity":
        return sheet.IDENTITY, request.text and identity_named(request.text)
    if heading == "role":
        return sheet.NPC, match(request.text, ("player", "npc"), "role") == "npc"
    if heading == "code" and (code_named := game_of(hero).sheet.code_named):
        return sheet.CODE, request.text and code_named(draft, request.text)
    return sheet.DETAIL[heading], request.text
