"""Gathering a command's looks at one aggregate into as few needs as will do."""

from ledger.aggregates.fields import Value
from ledger.aggregates.steps import Need


class Looks:
    def __init__(self) -> None:
        self._settled: set[str] = set()
        """Keys and prefixes whose values no longer depend on the past: needed exactly, or set outright."""
        self._begin()

    def exactly(self, key: str, value: Value) -> None:
        if key in self._settled:
            return
        self._exactly[key] = value
        # A 0 leaves open whether the key is there, which a later look may ask.
        if value != 0:
            self.settle(key)

    def present(self, key: str) -> None:
        if key not in self._settled:
            self._present[key] = None

    def within(self, key: str, low: int | None, high: int | None) -> None:
        if key not in self._settled:
            lowest, highest = self._within.get(key, (None, None))
            self._within[key] = (
                max((each for each in (low, lowest) if each is not None), default=None),
                min((each for each in (high, highest) if each is not None), default=None),
            )

    def family(self, prefix: str, found: Value) -> None:
        if f"{prefix}:" not in self._settled:
            self._settled.add(f"{prefix}:")
            self._families[prefix] = found

    def settle(self, key: str) -> None:
        """The command has set this value, so later looks at it rely on nothing."""
        self._settled.add(key)

    def unsettle(self, key: str) -> None:
        """A cap or a tally may have mixed another value into this one."""
        self._settled.discard(key)

    def take(self) -> tuple[Need, ...]:
        """The need for the looks since the last call, if there were any."""
        if not (self._exactly or self._present or self._within or self._families):
            return ()
        need = Need(
            self._exactly or None, tuple(self._present) or None, self._within or None, self._families or None
        )
        self._begin()
        return (need,)

    def _begin(self) -> None:
        self._exactly: dict[str, Value] = {}
        self._present: dict[str, None] = {}
        self._within: dict[str, tuple[int | None, int | None]] = {}
        self._families: dict[str, Value] = {}
