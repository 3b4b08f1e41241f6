"""Names as they were, so that an old entry gives away no later one."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable
from operator import attrgetter

from projections.tables import NameRow

_ENTRY = attrgetter("entry")


class Names:
    def __init__(self, rows: Iterable[NameRow], otherwise: Callable[[str], str]) -> None:
        self._otherwise = otherwise
        self._rows: dict[str, list[NameRow]] = defaultdict(list)
        for row in sorted(rows, key=_ENTRY):
            self._rows[row.stream].append(row)

    def at(self, entry: int) -> Callable[[str], str]:
        """Gives each stream's name as that entry left it."""

        def name_of(stream: str) -> str:
            rows = self._rows[stream]
            return (
                rows[max(0, bisect_right(rows, entry, key=_ENTRY) - 1)].name
                if rows
                else self._otherwise(stream)
            )

        return name_of

    def ever(self, stream: str) -> list[str]:
        return [row.name for row in self._rows[stream]]
