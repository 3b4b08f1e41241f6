"""Finding characters in the read models."""

import json

from ledger.aggregates import roster
from ledger.aggregates.character import KIND, SYSTEM
from ledger.aggregates.fields import Values
from projections.sheets import in_order
from projections.sidecar import Sidecar


def character(views: Sidecar, typed: str) -> tuple[str, Values]:
    """The stream that a typed name means, and its state now."""
    stream = roster.find(views.values(roster.STREAM), typed)
    return stream, views.values(stream)


def characters(views: Sidecar, typed: str) -> list[str]:
    """The streams of a comma list, or of `all` the player characters."""
    names = views.values(roster.STREAM)
    return roster.find_several(names, typed, lambda name: roster.find(names, name), views.name_of)


def everyone(views: Sidecar) -> dict[str, Values]:
    """By stream, every character, in the order added."""
    states = views.states("stream LIKE ?", f"{KIND}-%")
    return {
        stream: states[stream]
        for stream in sorted(states, key=roster.order_added)
        if SYSTEM.of(states[stream])
    }


def as_listed(views: Sidecar, stream: str, values: Values) -> Values:
    """A character's state from another time, in the order in which their sheet lists things."""
    rows = views.query("SELECT places FROM sheets WHERE stream = ?", stream)
    return in_order(values, json.loads(rows[0][0])) if rows else values


def character_names(views: Sidecar) -> list[str]:
    """Every name and alias."""
    return [listing.name for listing in roster.CHARACTERS.of(views.values(roster.STREAM)).values()]
