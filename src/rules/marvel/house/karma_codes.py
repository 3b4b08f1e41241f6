"""`karma-codes`: what deeds are worth to a vigilante and to a special agent."""

import re
from typing import Annotated

from pydantic import AfterValidator

from rules.tables import Key, Row, Table, unique

MANY_RESCUES = 5
MAKES_A_NAME = ("defeat-villain", "defeat-organized")
"""The only deeds that raise their Popularity, by 1."""
OWN_NAMES = {
    "kill": "death",
    "public-defeat": "defeat",
    "private-defeat": "defeat",
    "commitment-kept": "make-commitment",
    "commitment-missed": "fail-commitment",
}
"""Ordinary deeds that this table has under another name."""


def _amount_or_percent(cell: str) -> str:
    if not re.fullmatch(r"[+-]?[0-9]{1,9}|-?(100|[0-9]{1,2})%", cell):
        raise ValueError("it must be a whole number or a percentage")
    return cell


class CodeDeed(Row):
    deed: Key
    vigilante: Annotated[str, AfterValidator(_amount_or_percent)]
    special_agent: Annotated[str, AfterValidator(_amount_or_percent)]

    def worth(self, code: str) -> str:
        return self.vigilante if code == "vigilante" else self.special_agent


CODE_AWARDS = Table(
    "karma-codes",
    "Deeds for vigilantes and special agents. Any other is worth what `awards` says",
    "The house rule's own.",
    "marvel/house",
    CodeDeed,
    (unique("deed"),),
)
