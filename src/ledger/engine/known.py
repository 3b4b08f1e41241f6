"""What a player knows, as far as deciding their request takes it."""

from collections.abc import Collection
from typing import Protocol

from ledger.aggregates.fields import Values


class Known(Protocol):
    @property
    def player(self) -> str: ...

    @property
    def heroes(self) -> Collection[str]:
        """The streams of those whom they play."""

    @property
    def roster(self) -> Values:
        """The roster, with just the names that they have heard."""

    def name_of(self, stream: str) -> str: ...

    def without_secrets(self, stream: str, values: Values) -> Values:
        """An aggregate under the name that they know, and without what is kept from them."""
