"""The four steps in which every command's effect is written down. This vocabulary never changes.

An event's outcome says what happened to a sheet. Its steps say how that followed from the sheet
before, which lets a correction work it out again without the rules.
"""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from ledger.aggregates.fields import Value, Values, members, put


@dataclass(frozen=True, slots=True)
class Need:
    """The command relied on a value: on its range, on its being there, or else on just what it was."""

    field: str
    """A key, or with `every`, the prefix of a whole family."""
    low: int | None = None
    high: int | None = None
    present: bool | None = None
    value: Value = None
    every: bool | None = None
    op: Literal["need"] = "need"

    def found(self, values: Values) -> Value:
        return members(values, self.field) or None if self.every else values.get(self.field)

    def holds(self, values: Values) -> bool:
        found = self.found(values)
        if self.present:
            return found is not None
        if self.low is None and self.high is None:
            return bool(found == self.value)
        number = found or 0
        return (self.low is None or number >= self.low) and (self.high is None or number <= self.high)


@dataclass(frozen=True, slots=True)
class Add:
    """Add to a number. A floor stops a fall and a cap stops a rise; neither moves it the other way."""

    field: str
    amount: int
    floor: int | None = None
    cap: int | str | None = None
    """A number, or the key of the field that holds it."""
    op: Literal["add"] = "add"

    def apply(self, values: dict[str, Value]) -> None:
        before = values.get(self.field, 0)
        after = before + self.amount
        if self.floor is not None:
            after = max(after, min(before, self.floor))
        if self.cap is not None:
            cap = values.get(self.cap, 0) if isinstance(self.cap, str) else self.cap
            after = min(after, max(before, cap))
        values[self.field] = after


@dataclass(frozen=True, slots=True)
class Scale:
    """Change a number by a percentage of itself, rounded toward zero. Below zero it stays as it is."""

    field: str
    percent: int
    tally: str | None = None
    """The key of a running total that takes the same change."""
    op: Literal["scale"] = "scale"

    def apply(self, values: dict[str, Value]) -> None:
        size = max(0, values.get(self.field, 0)) * abs(self.percent) // 100
        for key in written_by(self):
            values[key] = values.get(key, 0) + (size if self.percent > 0 else -size)


@dataclass(frozen=True, slots=True)
class Set:
    """Give a field a value whatever it had, or with None, remove it."""

    field: str
    value: Value = None
    op: Literal["set"] = "set"

    def apply(self, values: dict[str, Value]) -> None:
        put(values, self.field, self.value)


Write: TypeAlias = Add | Scale | Set
Step: TypeAlias = Annotated[Need | Add | Scale | Set, Field(discriminator="op")]


def written_by(step: Write) -> tuple[str, ...]:
    return (step.field, step.tally) if isinstance(step, Scale) and step.tally else (step.field,)
