"""Reading `KIND:NAME=VALUE`, as `build`, `grant` and `remove` take it."""

from collections.abc import Collection
from typing import NamedTuple

from ledger.errors import Refusal
from ledger.inputs import checked_name
from ledger.names import listed, match

_PHRASES = ("quality", "challenge", "alias")
"""These have no value, so an equals sign in one is just part of it."""


class Trait(NamedTuple):
    kind: str
    name: str
    value: str | None = None
    """A rank or a level, as it was typed."""


def trait_in(typed: str, kinds: Collection[str]) -> Trait:
    word, colon, rest = typed.partition(":")
    if not colon:
        raise Refusal(
            "trait-needs-kind",
            "'{typed}' needs its kind first, like talent:Guns. The kinds are {kinds}.",
            typed=typed,
            kinds=listed(kinds),
        )
    kind = match(word, kinds, "kind of trait")
    if kind in _PHRASES or "=" not in rest:
        return Trait(kind, checked_name(rest))
    name, _, value = rest.rpartition("=")
    if not value.strip():
        raise Refusal("nothing-after-equals", "'{typed}' has nothing after its equals sign.", typed=typed)
    return Trait(kind, checked_name(name), value.strip())
