"""The games' rules as pure functions and tables: no clock, no chance, nothing from the ledger."""

from typing import Any


class RuleError(ValueError):
    """What was asked breaks a rule. `code` names the cause, and `template` has a `{place}` for each fact."""

    def __init__(self, code: str, template: str, /, **facts: Any) -> None:
        super().__init__(template.format_map(facts))
        self.code, self.template, self.facts = code, template, facts
