from ledger.aggregates import campaign
from ledger.aggregates.events.story import RuleSwitched, SettingChanged
from ledger.engine import Draft
from ledger.errors import Refusal
from ledger.games import FOLDERS, game_for
from ledger.games.shared import catalog
from ledger.names import folded
from ledger.requests.rule import SetRule, SwitchRule
from rules.options import Switch


def rule_switch(draft: Draft, request: SwitchRule) -> None:
    switch, state = catalog.switch_named(request.switch), "on" if request.on else "off"
    if draft.rules.is_on(switch) == request.on:
        raise Refusal("already-switched", "{switch} is already {state}.", switch=switch.name, state=state)
    if request.on:
        _refuse_if_at_odds(draft, switch)
        draft.campaign.set(campaign.SWITCH[switch.name], True)
    else:
        _refuse_if_needed(draft, switch)
        draft.campaign.clear(campaign.SWITCH[switch.name])
    draft.record(draft.campaign, RuleSwitched(switch=switch.name, on=request.on))
    for system in FOLDERS:
        if adapt_sheets := game_for(system).handler(request):
            adapt_sheets(draft, switch, request)


def _refuse_if_at_odds(draft: Draft, switch: Switch) -> None:
    if switch.needs and not draft.rules.is_on(switch.needs):
        raise Refusal(
            "switch-needs-another", "{name} builds on {other}.", name=switch.name, other=switch.needs.name
        )
    for other in catalog.switches():
        if (other in switch.contradicts or switch in other.contradicts) and draft.rules.is_on(other):
            raise Refusal(
                "switches-at-odds",
                "{name} and {other} replace the same column. Switch {other} off first.",
                name=switch.name,
                other=other.name,
            )


def _refuse_if_needed(draft: Draft, switch: Switch) -> None:
    for other in catalog.switches():
        if other.needs == switch and draft.rules.is_on(other):
            raise Refusal(
                "switch-is-built-on", "{other} builds on {name}.", name=switch.name, other=other.name
            )


def rule_set(draft: Draft, request: SetRule) -> None:
    if any(switch.name == folded(request.key) for switch in catalog.switches()):
        raise Refusal("is-a-switch", "{name} is a switch, which is only on or off.", name=request.key)
    setting = catalog.setting_named(request.key)
    value = setting.default if folded(request.value) == "default" else setting.parse(request.value)
    draft.campaign.set(campaign.SETTING[setting.name], value)
    draft.record(draft.campaign, SettingChanged(setting=setting.name, value=value))
