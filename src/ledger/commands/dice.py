"""The faces that a command may use: typed, rolled, or kept from the entry being decided again."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from ledger.aggregates.roll import Die
from ledger.errors import Refusal

T = TypeVar("T")


class OutOfDice(Refusal):
    """The given dice ran out. A command may catch this, to leave a check pending or pause."""


class Dice:
    def __init__(self, given: Sequence[int] | Sequence[Die] | None, seed: int) -> None:
        """With no `given` dice every face is rolled, and the same seed rolls the same faces."""
        self.thrown: list[Die] = []
        self.seed_used: int | None = None
        self._left: list[int | Die] = list(given or ())
        self._may_roll = given is None
        self.reseed(seed)

    def reseed(self, seed: int) -> None:
        self._seed = seed
        self._rolls, self._picks = Random(f"rolls {seed}"), Random(f"picks {seed}")

    def roll_the_rest(self) -> None:
        """Roll whatever the given dice leave wanting. Only an explicit request allows that."""
        self._may_roll, self.seed_used = True, self._seed

    def roll(self, sides: int, purpose: str, who: str | None = None) -> int:
        """One face. `purpose` reads on from "for": `the Slam check`. `who` is the roller's stream."""
        given = self._take(sides, purpose, who)
        if given is None and not self._may_roll:
            raise OutOfDice(f"--dice has no d{sides} left for {purpose}. Add it, or leave --dice out.")
        if isinstance(given, int) and not 1 <= given <= sides:
            raise Refusal(f"A d{sides} can't show {given}: the die for {purpose} runs from 1 to {sides}.")
        if isinstance(given, Die):
            face, typed = given.face, given.typed
        else:
            face, typed = given or _below(self._rolls, sides) + 1, given is not None
        self.thrown.append(Die(sides=sides, face=face, typed=typed, purpose=purpose, who=who))
        return face

    def pick(self, options: Sequence[T]) -> T:
        """A choice that the ledger was asked to make. It uses none of the table's dice."""
        self.seed_used = self._seed
        return options[_below(self._picks, len(options))]

    @property
    def unused(self) -> list[int]:
        return [given for given in self._left if isinstance(given, int)]

    def _take(self, sides: int, purpose: str, who: str | None) -> int | Die | None:
        if self._left and isinstance(self._left[0], int):
            return self._left.pop(0)
        # A kept die is only ever used for what it was thrown for, by its own roller if possible.
        fitting = [
            die for die in self._left if isinstance(die, Die) and (die.sides, die.purpose) == (sides, purpose)
        ]
        die = next((die for die in fitting if die.who == who), fitting[0] if fitting else None)
        if die is not None:
            self._left.remove(die)
        return die


def _below(source: Random, count: int) -> int:
    # Only `random()` is promised to give the same numbers in every Python.
    return int(source.random() * count)
