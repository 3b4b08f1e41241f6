"""What the readers make of a file: plain data that knows nothing of the ledger."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple


class Unreadable(ValueError):
    """One value or row can't be read without guessing. The message says why."""


class Rejected(NamedTuple):
    """A row or stat block that was left out."""

    line: int
    why: str


class Trait(NamedTuple):
    """A power with its rank number, or a talent, contact or quality, which may have a level."""

    name: str
    number: int | None = None


class KarmaRow(NamedTuple):
    """One line of a Karma log. A date is in ISO 8601 form if it is a calendar date, and as written if not."""

    line: int
    amount: int
    why: str
    kind: str = ""
    real_date: str = ""
    game_date: str = ""
    character: str = ""
    balance: int | None = None

    @property
    def is_dated(self) -> bool:
        return re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", self.real_date) is not None

    @property
    def is_opening(self) -> bool:
        """Whether the amount is the balance itself, as on the first line of an exported statement."""
        return self.kind.casefold() == "opening"


@dataclass(frozen=True)
class Profile:
    """A character as a file gives it. What the file leaves out is None or empty."""

    line: int
    name: str
    system: str | None
    abilities: dict[str, int]
    figures: dict[str, int] = field(default_factory=dict)
    facts: dict[str, str] = field(default_factory=dict)
    traits: dict[str, list[Trait]] = field(default_factory=dict)
    history: tuple[KarmaRow, ...] = ()
    warnings: tuple[str, ...] = ()


@dataclass
class Findings:
    """All that one file holds."""

    profiles: list[Profile] = field(default_factory=list)
    karma: list[KarmaRow] = field(default_factory=list)
    rejected: list[Rejected] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not (self.profiles or self.karma or self.rejected)


def quoted(text: str) -> str:
    """Someone's text, cut to fit in a message."""
    text = " ".join(text.split())
    return f"'{text}'" if len(text) <= 50 else f"'{text[:49]}…'"
