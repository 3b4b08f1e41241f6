"""Whom and what a player has been shown."""

from functools import cached_property

from ledger.aggregates import campaign, roster
from ledger.aggregates.character import ALIAS, KIND, NAME, NPC, SYSTEM
from ledger.aggregates.fields import Values
from ledger.aggregates.sight import APPEARED, COVER, GUISE, HIDDEN, PLAYED_BY, SEAT
from ledger.names import folded, match
from projections.sidecar import Sidecar


class Sight:
    """One player's, or with None, what every player shares."""

    def __init__(self, views: Sidecar, player: str | None) -> None:
        self._views, rules = views, views.values(campaign.STREAM)
        seats = SEAT.of(rules).values()
        self.player = "" if player is None else match(player, seats, "player", code="unknown-player")
        self.heroes = [stream for stream, theirs in PLAYED_BY.of(rules).items() if theirs == self.player]

    @cached_property
    def _everyone(self) -> dict[str, Values]:
        return {stream: each for stream, each in self._views.states(kind=KIND).items() if SYSTEM.of(each)}

    def _names(self, stream: str) -> list[str]:
        values = self._everyone[stream]
        if not NPC.of(values):
            is_seen = stream in self.heroes or not HIDDEN.of(values)
            return [NAME.of(values), *ALIAS.of(values)] if is_seen else []
        return [COVER.of(values) or NAME.of(values), *GUISE.of(values)] if APPEARED.of(values) > 0 else []

    @cached_property
    def roster(self) -> Values:
        listed = self._views.values(roster.STREAM)
        return {key: value for key, value in listed.items() if not key.startswith("character:")} | {
            roster.CHARACTERS[folded(name)].key: roster.Listing(stream, name)._asdict()
            for stream in self._everyone
            for name in self._names(stream)
        }

    def name_of(self, stream: str) -> str:
        return next(iter(self._names(stream)), "someone")

    def without_secrets(self, stream: str, values: Values) -> Values:
        return {**values, NAME.key: self.name_of(stream)} if stream in self._everyone else values
