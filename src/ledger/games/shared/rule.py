from ledger.aggregates import campaign, roster
from ledger.aggregates.character import CONDITION, HEALTH, MENTAL_DAMAGE, SYSTEM
from ledger.aggregates.encounter import MENDING
from ledger.aggregates.events.health import ConditionChanged
from ledger.aggregates.events.story import RuleSwitched, SettingChanged
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.shared import catalog, conditions
from ledger.names import folded
from ledger.requests.rule import SetRule, SwitchRule
from rules.marvel.house.switches import MENTAL_HEALTH, NEGATIVE_HEALTH, SWITCHES
from rules.options import Switch


def rule_switch(draft: Draft, request: SwitchRule) -> None:
    switch, state = catalog.switch_named(request.switch), "on" if request.on else "off"
    if draft.rules.is_on(switch) == request.on:
        raise Refusal(f"{switch.name} is already {state}.")
    if request.on:
        _refuse_if_at_odds(draft, switch)
        draft.campaign.set(campaign.SWITCH[switch.name], True)
    else:
        _refuse_if_needed(draft, switch)
        draft.campaign.clear(campaign.SWITCH[switch.name])
    draft.record(draft.campaign, RuleSwitched(switch=switch.name, on=request.on))
    if not request.on and switch in (NEGATIVE_HEALTH, MENTAL_HEALTH):
        for stream in sorted(draft.encounter.all(MENDING), key=roster.order_added):
            _do_without(draft, draft.subject(stream), switch)


def _refuse_if_at_odds(draft: Draft, switch: Switch) -> None:
    if switch.needs and not draft.rules.is_on(switch.needs):
        raise Refusal(
            f"{switch.name} builds on {switch.needs.name}. Run `hero rule on {switch.needs.name}` first."
        )
    for other in SWITCHES.values():
        if (other in switch.contradicts or switch in other.contradicts) and draft.rules.is_on(other):
            raise Refusal(
                f"{switch.name} and {other.name} replace the same column. Switch {other.name} off first."
            )


def _refuse_if_needed(draft: Draft, switch: Switch) -> None:
    for other in SWITCHES.values():
        if other.needs == switch and draft.rules.is_on(other):
            raise Refusal(f"{other.name} builds on {switch.name}. Run `hero rule off {other.name}` first.")


def _do_without(draft: Draft, hero: Character, switch: Switch) -> None:
    """Leave a sheet in a state that the book allows, and nobody worse off for the change."""
    if hero.get(SYSTEM) != "msh":
        return
    if switch == MENTAL_HEALTH and hero.at_least(MENTAL_DAMAGE, 1):
        hero.clear(MENTAL_DAMAGE)
        conditions.end(hero, conditions.REELING)
        draft.record(hero, ConditionChanged(text=f"{hero.name}'s mental damage is set aside."))
    is_under = not hero.at_least(HEALTH, 0) or hero.has_condition(conditions.FIGHTING_ON)
    if switch == NEGATIVE_HEALTH and is_under:
        hero.set(HEALTH, 0)
        conditions.end(hero, conditions.FIGHTING_ON)
        if not hero.has(CONDITION[conditions.DEAD]):
            conditions.begin(draft, hero, conditions.UNCONSCIOUS, 1)
        draft.record(hero, ConditionChanged(text=f"{hero.name} is out, at 0 Health, with no Kill check."))


def rule_set(draft: Draft, request: SetRule) -> None:
    if folded(request.key) in SWITCHES:
        raise Refusal(f"{request.key} is a switch. Use `hero rule on` or `hero rule off`.")
    setting = catalog.setting_named(request.key)
    value = setting.default if folded(request.value) == "default" else setting.parse(request.value)
    draft.campaign.set(campaign.SETTING[setting.name], value)
    draft.record(draft.campaign, SettingChanged(setting=setting.name, value=value))
