"""What a viewer knows of who one character is, from one place in the story to the next."""

from bisect import bisect_left, bisect_right
from operator import itemgetter

from ledger.aggregates.character import NAME, NPC
from ledger.aggregates.journal import Place
from ledger.aggregates.sight import APPEARED, COVER, GUISE, HIDDEN
from projections.writes import MET

NAMED = "named"
"""The Judge used their present name in front of the players."""
START: Place = (0,)


class Acquaintance:
    """It is told each write to their identity, in the story's order. One that hides counts even unseen."""

    def __init__(self) -> None:
        self.name = ""
        self.is_hidden = False
        self.appeared: Place | None = None
        """Where the viewer first met them as a non-player character."""
        self.hero_since: Place | None = START
        self.guises: dict[str, Place] = {}
        self._cover = ""
        self._called: list[tuple[Place, str]] = []

    def take(self, key: str, value: object, place: Place, *, seen: bool) -> None:
        family, _, member = key.partition(":")
        if key == NPC.key and value:
            self.hero_since = None
        elif key == HIDDEN.key and value:
            self._hide()
        elif key == NAME.key and (seen or not self.name):
            self.name = str(value or self.name)
            if self.hero_since:
                self._call(place)
        elif seen and family == GUISE.prefix and value:
            self.guises.setdefault(member, place)
        elif seen:
            self._see(key, value, place)

    def _hide(self) -> None:
        self.is_hidden = True
        if not self.hero_since:
            self.appeared, self.guises, self._cover, self._called = None, {}, "", []

    def _see(self, key: str, value: object, place: Place) -> None:
        if key == HIDDEN.key:
            self.is_hidden = False
        elif key == NPC.key:
            self.hero_since, self._cover = place, ""
            self._call(place)
        elif key in (APPEARED.key, MET) and value and not (key == MET and self.is_hidden):
            self.is_hidden = False
            if not self.appeared:
                # A hero who goes over to the Judge has been known from the first.
                was_known = isinstance(value, int) and abs(value) < place[-1]
                self.appeared, self._called = (START, self._called) if was_known else (place, [])
            self._call(place)
        elif key in (COVER.key, NAMED):
            self._cover = str(value or "") if key == COVER.key else self._cover
            if self.appeared:
                self._call(place)

    def _call(self, place: Place) -> None:
        """Only the name that an entry leaves them with was ever heard."""
        self._called = [
            *(each for each in self._called if each[0] != place),
            (place, self._cover or self.name),
        ]

    @property
    def since(self) -> Place | None:
        """From where their doings are told. None while they are out of sight."""
        return None if self.is_hidden else self.appeared or self.hero_since

    @property
    def is_a_hero(self) -> bool:
        return bool(self.since and self.hero_since)

    def is_in_sight(self, place: Place) -> bool:
        return self.since is not None and self.since <= place

    def is_a_hero_at(self, place: Place) -> bool:
        return not self.is_hidden and self.hero_since is not None and self.hero_since <= place

    def called(self, place: Place | None = None) -> str:
        """What the viewer knew them as just after that place, or knows them as now."""
        if not self._called or not self.since:
            return self._cover or self.name
        given = len(self._called) if place is None else bisect_right(self._called, place, key=itemgetter(0))
        return self._called[max(0, given - 1)][1]

    def called_before(self, place: Place) -> str | None:
        """None if the viewer did not know them yet, or knew them by the same name."""
        given = bisect_left(self._called, place, key=itemgetter(0))
        former = self._called[given - 1][1] if given and self.since and self.since < place else None
        return None if former == self.called(place) else former

    @property
    def heard(self) -> set[str]:
        since = self.since
        return {*(name for _, name in self._called[self._first(since) :]), *self.guises} if since else set()

    def _first(self, since: Place) -> int:
        return max(0, bisect_right(self._called, since, key=itemgetter(0)) - 1)
