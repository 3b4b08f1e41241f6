"""What the readers make of a file: plain data that knows nothing of the ledger."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from ledger.exchange.remarks import Remark


class Trait(NamedTuple):
    """A power with its rank number, or a talent, contact or quality, which may have a level."""

    name: str
    number: int | None = None


class LogRow(NamedTuple):
    """One line of a Karma log. A date is in ISO 8601 form if it is a calendar date, and as written if not."""

    line: int
    amount: int
    why: str
    kind: str
    real_date: str
    game_date: str
    character: str
    balance: int | None

    @property
    def is_dated(self) -> bool:
        return re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", self.real_date) is not None

    @property
    def is_opening(self) -> bool:
        """Whether the amount is the balance itself, as on the first line of an exported statement."""
        return self.kind.casefold() == "opening"


@dataclass(frozen=True)
class ParsedCharacter:
    """A character as a file gives it. What the file leaves out is None or empty."""

    name: str
    system: str | None
    abilities: dict[str, int]
    figures: dict[str, int]
    facts: dict[str, str]
    traits: dict[str, list[Trait]]
    history: tuple[LogRow, ...] = ()
    line: int = field(default=0, compare=False)
    warnings: list[Remark] = field(default_factory=list, compare=False)


@dataclass
class Contents:
    """All that one file holds. `rejected` has the line of each row or stat block left out, and why."""

    characters: list[ParsedCharacter] = field(default_factory=list)
    karma: list[LogRow] = field(default_factory=list)
    rejected: list[tuple[int, Remark]] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.characters or self.karma or self.rejected)
