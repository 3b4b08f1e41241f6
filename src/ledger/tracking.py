"""How long work reports its progress, without knowing to whom."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Tracker(Protocol):
    def __call__(self, items: Iterable[T], total: int, doing: str, /) -> Iterable[T]:
        """Pass the items through, showing how many of `total` have gone by."""


def untracked(items: Iterable[T], total: int, doing: str, /) -> Iterable[T]:
    return items
