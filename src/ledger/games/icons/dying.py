"""Dying: a level of Strength a page, until someone helps."""

from ledger.aggregates.character import LOST, TALLY
from ledger.aggregates.events.health import TimeFelt
from ledger.engine import Character, Draft
from ledger.games.icons.stamina import die
from ledger.games.shared import conditions
from ledger.names import counted

_PAGES_BOUGHT = TALLY["pages-held-on"]


def slip_away(draft: Draft, hero: Character, pages: int) -> None:
    if held := min(pages, hero.get(_PAGES_BOUGHT)):
        hero.add(_PAGES_BOUGHT, -held)
        draft.record(hero, TimeFelt(text=f"{hero.name} holds on."))
    strength = hero.ability("strength")
    if lost := min(pages - held, strength):
        hero.add(LOST["strength"], lost)
        conditions.mend(draft, hero)
        draft.record(
            hero, TimeFelt(text=f"{hero.name} weakens.", detail=f"{counted(lost, 'level')} of Strength")
        )
    if pages - held > strength:
        die(draft, hero)
