"""Changing the rules in force. Each change counts from its own entry on."""

from hashlib import sha256

from ledger.aggregates import campaign, roster
from ledger.aggregates.campaign import RulesChanged
from ledger.aggregates.character import CONDITION, HEALTH, MENTAL_DAMAGE, SYSTEM
from ledger.aggregates.character_events import ConditionChanged
from ledger.aggregates.encounter import MENDING
from ledger.commands import catalog, conditions
from ledger.commands.draft import Draft
from ledger.commands.request import Request
from ledger.commands.subject import Character
from ledger.errors import Refusal
from ledger.inputs import Name
from ledger.names import counted, folded
from rules.msh.house.switches import MENTAL_HEALTH, NEGATIVE_HEALTH, SWITCHES
from rules.options import Switch


class SwitchRule(Request):
    """Turn a house rule on or off."""

    command = "rule switch"
    reworked_unasked = True

    switch: Name
    on: bool

    def decide(self, draft: Draft) -> None:
        switch, state = catalog.switch_named(self.switch), "on" if self.on else "off"
        if draft.rules.is_on(switch) == self.on:
            raise Refusal(f"{switch.name} is already {state}.")
        if self.on:
            _refuse_if_at_odds(draft, switch)
            draft.campaign.set(campaign.SWITCH[switch.name], True)
        else:
            _refuse_if_needed(draft, switch)
            draft.campaign.clear(campaign.SWITCH[switch.name])
        draft.record(draft.campaign, RulesChanged(text=f"The house rule {switch.name} is {state}."))
        if not self.on and switch in (NEGATIVE_HEALTH, MENTAL_HEALTH):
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


class SetRule(Request):
    """Give a setting a value, or `default`."""

    command = "rule set"

    key: Name
    value: Name

    def decide(self, draft: Draft) -> None:
        if folded(self.key) in SWITCHES:
            raise Refusal(f"{self.key} is a switch. Use `hero rule on` or `hero rule off`.")
        setting = catalog.setting_named(self.key)
        value = setting.default if folded(self.value) == "default" else setting.parse(self.value)
        draft.campaign.set(campaign.SETTING[setting.name], value)
        draft.record(draft.campaign, RulesChanged(text=f"The setting {setting.name} is {value}."))


class LoadTable(Request):
    """Replace a table with `csv`, laid out as `table show` writes it. With none, the shipped one returns."""

    command = "table load"

    table: Name
    csv: str | None = None

    def decide(self, draft: Draft) -> None:
        table = catalog.table_named(self.table)
        if self.csv is None:
            if not draft.campaign.has(campaign.TABLE[table.name]):
                raise Refusal(f"The table {table.name} is already the shipped one.")
            draft.campaign.clear(campaign.TABLE[table.name])
            draft.record(
                draft.campaign, RulesChanged(text=f"The table {table.name} is the shipped one again.")
            )
            return
        rows, digest = table.rows(self.csv), sha256(self.csv.encode()).hexdigest()[:16]
        draft.campaign.set(campaign.TABLE[table.name], digest)
        draft.campaign.set(campaign.TABLE_TEXT[digest], self.csv)
        text = f"The table {table.name} is now the Judge's own."
        draft.record(draft.campaign, RulesChanged(text=text, detail=counted(len(rows), "row")))
