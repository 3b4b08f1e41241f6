from ledger.aggregates import roster
from ledger.aggregates.character import HEALTH, MENTAL_DAMAGE
from ledger.aggregates.encounter import MENDING
from ledger.aggregates.events.health import ConditionBegan, ConditionEnded
from ledger.engine import Character, Draft
from ledger.games import game_of
from ledger.games.marvel import GAME
from ledger.games.shared import conditions
from ledger.games.shared.conditions import DEAD, FIGHTING_ON, REELING, UNCONSCIOUS
from ledger.requests.rule import SwitchRule
from rules.marvel.house.switches import MENTAL_HEALTH, NEGATIVE_HEALTH
from rules.options import Switch


def rule_switch(draft: Draft, switch: Switch, request: SwitchRule) -> None:
    """Leave each sheet in a state that the book allows, and nobody worse off for the change."""
    if not request.on and switch in (NEGATIVE_HEALTH, MENTAL_HEALTH):
        do_without = _clear_the_mind if switch == MENTAL_HEALTH else _raise_to_zero
        for stream in sorted(draft.encounter.all(MENDING), key=roster.order_added):
            if game_of(hero := draft.subject(stream)) is GAME:
                do_without(draft, hero)


def _clear_the_mind(draft: Draft, hero: Character) -> None:
    if hero.at_least(MENTAL_DAMAGE, 1):
        hero.clear(MENTAL_DAMAGE)
        conditions.end(hero, REELING)
        draft.record(hero, ConditionEnded(cause="rule-off"))


def _raise_to_zero(draft: Draft, hero: Character) -> None:
    if not hero.at_least(HEALTH, 0) or hero.has_condition(FIGHTING_ON):
        hero.set(HEALTH, 0)
        conditions.end(hero, FIGHTING_ON)
        if not hero.has_condition(DEAD):
            conditions.begin(draft, hero, UNCONSCIOUS, 1)
        draft.record(hero, ConditionBegan(condition=UNCONSCIOUS, cause="rule-off"))
