"""One aggregate as a command sees it: every look is noted as a need, and every change as a step."""

from typing import Any, TypeVar

from ledger.aggregates import character
from ledger.aggregates.event import Changes
from ledger.aggregates.fields import Family, Field, Value
from ledger.aggregates.state import State
from ledger.aggregates.steps import Add, Need, Scale, Set, Step, Write, written_by
from ledger.errors import Refusal

T = TypeVar("T")

_LIMIT = 10**12


class Subject:
    def __init__(self, state: State) -> None:
        self.stream, self.version = state.stream, state.version
        self.values = dict(state.values)
        self._steps: list[Step] = []
        self._before: dict[str, Value] = {}
        self._counted: set[str] = set()
        self._known: dict[str, list[Need]] = {}
        self._decided: set[str] = set()

    # Looking. The less exactly a command looks, the fewer corrections it stands in the way of.

    def at_least(self, field: Field[int], amount: int) -> bool:
        enough = field.of(self.values) >= amount
        self._need(Need(field.key, low=amount) if enough else Need(field.key, high=amount - 1))
        return enough

    def has(self, field: Field[Any]) -> bool:
        present = field.key in self.values
        self._need(Need(field.key, present=present or None))
        return present

    def get(self, field: Field[T]) -> T:
        value = field.of(self.values)
        if isinstance(value, int) and not isinstance(value, bool):
            self._need(Need(field.key, low=value, high=value))
        else:
            self._need(Need(field.key, value=self.values.get(field.key)))
        return value

    def all(self, family: Family[T]) -> dict[str, T]:
        need = Need(family.prefix, every=True)
        self._steps.append(Need(family.prefix, every=True, value=need.found(self.values)))
        return family.of(self.values)

    def peek(self, field: Field[T]) -> T:
        """Look without relying. Only for wording, for a roll's column, or ahead of a look that does rely."""
        return field.of(self.values)

    def peek_all(self, family: Family[T]) -> dict[str, T]:
        """As `peek`: to match a typed name, say, before relying on the one member that it means."""
        return family.of(self.values)

    # Changing. `Draft.record` then ties the changes to an event.

    def add(
        self, field: Field[int], amount: int, *, floor: int | None = None, cap: int | Field[int] | None = None
    ) -> None:
        self._write(Add(field.key, amount, floor, cap.key if isinstance(cap, Field) else cap))

    def scale(self, field: Field[int], percent: int, *, tally: Field[int] | None = None) -> None:
        self._write(Scale(field.key, percent, tally.key if tally else None))

    def set(self, field: Field[T], value: T) -> None:
        self._write(Set(field.key, field.encode(value)))

    def clear(self, field: Field[Any]) -> None:
        self._write(Set(field.key))

    @property
    def changed(self) -> bool:
        """Whether it has changes that no event has taken yet."""
        return bool(self._before)

    def take_steps(self) -> tuple[tuple[Step, ...], Changes]:
        """The steps since the last event, and their outcome. A sum shows even when a floor swallowed it."""
        steps = tuple(self._steps)
        changes = {
            key: (before, self.values.get(key))
            for key, before in self._before.items()
            if before != self.values.get(key) or key in self._counted
        }
        self._steps, self._before, self._counted = [], {}, set()
        return steps, changes

    def _need(self, need: Need) -> None:
        known = self._known.setdefault(need.field, [])
        if need.field not in self._decided and need not in known:
            known.append(need)
            self._steps.append(need)

    def _write(self, step: Write) -> None:
        for key in written_by(step):
            self._before.setdefault(key, self.values.get(key))
            self._known.pop(key, None)
            (self._decided if isinstance(step, Set) else self._counted).add(key)
        step.apply(self.values)
        self._steps.append(step)
        if not isinstance(step, Set) and abs(self.values[step.field]) > _LIMIT:
            raise Refusal(f"That would take a number past {_LIMIT:,}, the most that a sheet holds.")


class Character(Subject):
    @property
    def name(self) -> str:
        return self.peek(character.NAME)

    def ability(self, ability: str) -> int:
        """An ability's number as it stands now, relied on exactly."""
        return max(0, sum(sign * self.get(field) for field, sign in character.ability_parts(ability)))

    def peek_ability(self, ability: str) -> int:
        return character.current_ability(self.values, ability)

    def has_condition(self, condition: str) -> bool:
        return self.has(character.CONDITION[condition])
