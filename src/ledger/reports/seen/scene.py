"""One entry, and what a viewer knows at its place in the story."""

from functools import cache, cached_property

from ledger.aggregates import pool, roster
from ledger.aggregates.character import KIND, NAME, POWER
from ledger.aggregates.event import Changes, Event
from ledger.aggregates.journal import Play
from ledger.names import folded
from projections.sight import Sight
from projections.writes import READABLE, family_of

UNTITLED = "Untitled"
"""Stands for a title that is kept back."""


class Scene:
    def __init__(self, sight: Sight, play: Play, *, undone: bool = False) -> None:
        self.sight, self.decision, self.is_undone = sight, play.decision, undone
        # A dry run has no number, but its events have the one that it would take.
        self.entry = play.number or next((event.entry for event in play.events), 0)
        self.place = sight.revisions.place(self.entry)
        self._streams = {*play.decision.names.values(), *(event.stream for event in play.events)}
        self._new_names = {
            each.stream: each.changes["name"][1] for each in play.events if "name" in each.changes
        }
        self.persona = cache(self._persona)

    @property
    def is_their_own(self) -> bool:
        return self.decision.actor == self.sight.player

    def _persona(self, stream: str) -> str | None:
        """What someone is called here, if they may be told of at all."""
        if self._is_only_tried_out(stream):
            return self._new_names.get(stream)
        return self.sight.cast.persona(stream, self.entry, self.decision.aliases.get(stream))

    def _is_only_tried_out(self, stream: str) -> bool:
        return self.is_their_own and self.entry > self.sight.position and stream not in self.sight.cast

    def name_of(self, stream: str) -> str:
        return (self.persona(stream) or "someone") if stream.startswith(roster.NAMED_KINDS) else ""

    def sees_sheet(self, stream: str) -> bool:
        if not stream.startswith(roster.NAMED_KINDS) or self._is_only_tried_out(stream):
            return True
        return self.sight.cast[stream].is_a_hero_at(self.place)

    @cached_property
    def has_only_heroes(self) -> bool:
        return all(self.sees_sheet(each) for each in self._streams if roster.kind_of(each) == KIND)

    def may_quote(self, text: str, *, typist: str | None = None, in_full: bool = False) -> bool:
        """Nothing typed is repeated from an undone entry, which may have been undone for what it said."""
        if self.is_undone:
            return False
        if self.sight.audience.was_shown(self.entry) or self.sight.typed_by_a_player(self.entry, typist):
            return True
        return not self.sight.cast.hidden_name_in(text, in_full=in_full)

    def changes_of(self, event: Event) -> tuple[Changes, Changes]:
        """Those that the viewer sees, each from the value that they last saw; and those concealed."""
        traits, seen, concealed = self.sight.traits(event.stream), Changes(), Changes()
        earlier, later = traits.before(self.place), traits.after(self.place)
        for key, (before, after) in event.changes.items():
            if family_of(key) in READABLE:
                if key == NAME.key and roster.kind_of(event.stream) == pool.KIND:
                    after = after and self.name_of(event.stream)
                known_before = earlier.get(key, before)
                is_concealed = key in later or (key in earlier and known_before is after is None)
                (concealed if is_concealed else seen)[key] = known_before, after
        return seen, concealed

    def has_a_secret_power(self, stream: str) -> bool:
        return any(family_of(key) == POWER.prefix for key in self.sight.traits(stream).after(self.place))

    def secret_traits(self, stream: str) -> dict[str, bool]:
        """By folded name, each trait that is not as the viewer knows it, and whether they know of it."""
        traits = self.sight.traits(stream)
        concealed = traits.after(self.place)
        return {
            folded(key.partition(":")[2]): seen is not None for key, seen in concealed.items() if ":" in key
        }
