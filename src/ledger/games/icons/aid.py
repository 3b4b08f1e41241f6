from ledger.aggregates.character import STAMINA
from ledger.aggregates.events.health import ConditionChanged
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games import common_game, in_play
from ledger.games.icons.dying import _PAGES_BOUGHT
from ledger.games.icons.flags import refuse_all_but
from ledger.games.shared import conditions
from ledger.games.shared.conditions import DYING
from ledger.requests.aid import Aid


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
