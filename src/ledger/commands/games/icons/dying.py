"""Dying: a level of Strength a page, until someone helps."""

from ledger.aggregates.character import LOST, STAMINA, TALLY
from ledger.aggregates.character_events import ConditionChanged, TimeFelt
from ledger.commands import conditions
from ledger.commands.conditions import DYING
from ledger.commands.draft import Draft
from ledger.commands.games import common_game, in_play
from ledger.commands.games.icons.determination import buy
from ledger.commands.games.icons.flags import refuse_all_but
from ledger.commands.games.icons.stamina import die
from ledger.commands.health import Aid, HoldOn
from ledger.commands.subject import Character
from ledger.errors import Refusal
from ledger.names import counted
from rules.icons.determination import HOLD_ON

_PAGES_BOUGHT = TALLY["pages-held-on"]


def aid(draft: Draft, hero: Character, request: Aid) -> None:
    refuse_all_but(request, "name", "helper")
    conditions.refuse_if_dead(hero)
    if not hero.has_condition(DYING):
        raise Refusal(f"{hero.name} is not dying. `hero heal` restores Stamina.")
    text = f"{hero.name} gets aid, and is no longer dying."
    if request.helper:
        helper = in_play(draft.character(request.helper))
        if helper is hero:
            raise Refusal(f"{hero.name} needs someone else's aid. `hero hold-on` buys time.")
        common_game([hero, helper], "give aid by the same rules (leave --helper out)")
        conditions.require_able(draft, helper)
        text = f"{helper.name} aids {hero.name}, who is no longer dying."
    conditions.end(hero, DYING)
    hero.clear(_PAGES_BOUGHT)
    draft.record(hero, ConditionChanged(text=text))
    if hero.at_least(STAMINA, 1) and hero.has_condition(conditions.UNCONSCIOUS):
        conditions.end(hero, conditions.UNCONSCIOUS)
        draft.record(hero, ConditionChanged(text=f"{hero.name} wakes."))


def hold_on(draft: Draft, hero: Character, request: HoldOn) -> None:
    refuse_all_but(request, "name")
    hero.add(_PAGES_BOUGHT, 1)
    buy(draft, hero, HOLD_ON, "holds on for another page")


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
