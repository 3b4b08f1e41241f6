"""The roster aggregate: who and what goes by which name."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from ledger.aggregates.fields import Family, Values
from ledger.errors import Refusal, ask_the_judge
from ledger.names import UnknownName, folded, match

STREAM = "roster"
NAMED_KINDS = ("character-", "pool-")
"""How the streams of whatever has a name begin."""


class Listing(NamedTuple):
    stream: str = ""
    name: str = ""


# Both are keyed by the folded name. An alias is one more listing for the same stream.
CHARACTERS = Family("character", Listing(), "the name {}")
POOLS = Family("pool", Listing(), "the pool name {}")
PLAYERS = Family("player", "")
"""By stream, the game of each player character who has not retired."""
DISGUISED = Family("disguised", False)
"""By stream, those whose names pass for different people. Only the roster as a player knows it has any."""


def find(roster: Values, typed: str, among: Family[Listing] = CHARACTERS) -> str:
    """The stream of the character, or pool, that a typed name means."""
    return listing_for(roster, typed, among).stream


def listing_for(roster: Values, typed: str, among: Family[Listing] = CHARACTERS) -> Listing:
    if (exact := among[folded(typed)].of(roster)).stream:
        return exact
    streams = {each.name: each.stream for each in among.of(roster).values()}
    code = "unknown-character" if among is CHARACTERS else ""
    people = {name: name if DISGUISED[stream].of(roster) else stream for name, stream in streams.items()}
    name = match(typed, streams, among.prefix, code=code, alike=people.get, by_any_word=True)
    return Listing(streams[name], name)


def means_all(roster: Values, typed: str) -> bool:
    return folded(typed) == "all" and CHARACTERS["all"].key not in roster


def find_several(
    roster: Values, typed: str, find_one: Callable[[str], str], name_of: Callable[[str], str]
) -> list[str]:
    """The streams of a comma list, or of `all`. A name may hold commas, so the whole is tried first."""
    if means_all(roster, typed):
        if not (players := PLAYERS.of(roster)):
            raise Refusal("no-heroes", "There are no player characters yet.")
        return sorted(players, key=order_added)
    try:
        return [find_one(typed)]
    except UnknownName:
        if "," not in typed.strip(", "):
            raise
    streams = [find_one(name.strip()) for name in typed.split(",") if name.strip()]
    if twice := [stream for stream, count in Counter(streams).items() if count > 1]:
        if DISGUISED[twice[0]].of(roster):
            raise ask_the_judge()
        raise Refusal("named-twice", "{name} is named twice.", name=name_of(twice[0]))
    return streams


def listing(stream: str, name: str) -> Listing:
    """A new listing, for a character, an alias or a pool."""
    if folded(name) == "all":
        raise Refusal(
            "name-reserved", "'{name}' stands for all the player characters. Choose another name.", name=name
        )
    return Listing(stream, name)


def new_stream(kind: str, entry: int, ordinal: int) -> str:
    """Streams are named for the entry that made them, so an amended entry makes the same ones."""
    return f"{kind}-{entry}-{ordinal}"


def kind_of(stream: str) -> str:
    return stream.partition("-")[0]


def order_added(stream: str) -> tuple[int, ...]:
    return tuple(map(int, stream.split("-")[1:]))
