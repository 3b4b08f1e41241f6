"""An entry in the making. Commands see the campaign only through one of these."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from ledger.aggregates import campaign, character, encounter, roster
from ledger.aggregates.event import Event
from ledger.aggregates.events.story import RosterChanged, WatchChanged
from ledger.aggregates.journal import JUDGE, Caution, Decision, Play
from ledger.aggregates.state import State
from ledger.aggregates.steps import Need
from ledger.engine.dice import Dice
from ledger.engine.rulebook import Rulebook
from ledger.engine.subject import Character, Subject
from ledger.errors import Refusal
from ledger.names import UnknownName, folded

_WARNINGS_COMPARED = 20
"""Enough to drop a repeat, and few enough that an import with thousands stays quick."""


class Question(NamedTuple):
    """A choice that a paused command awaits, for a terminal to put to the player."""

    key: str
    prompt: str
    options: tuple[str, ...] = ()
    optional: bool = False
    free_text: bool = False
    otherwise: str = ""
    """What declining an optional one does: `skip`, `roll it`."""


class Draft:
    def __init__(
        self,
        number: int,
        load: Callable[[str], State],
        dice: Dice,
        *,
        actor: str | None = JUDGE,
        why: str | None = None,
        names: Mapping[str, str] | None = None,
    ) -> None:
        """`names` pins typed names to the characters that they meant when the entry was first decided."""
        self.number, self.dice, self.actor, self.why = number, dice, actor, why
        self.events: list[Event] = []
        self._warnings: list[Caution] = []
        self.question: Question | None = None
        self.names: dict[str, str] = {}
        self._pinned = names or {}
        self._load = load
        self._subjects: dict[str, Character] = {}
        self._made: Counter[str] = Counter()

    @property
    def campaign(self) -> Subject:
        return self.subject(campaign.STREAM)

    @property
    def roster(self) -> Subject:
        return self.subject(roster.STREAM)

    @property
    def encounter(self) -> Subject:
        return self.subject(encounter.STREAM)

    @cached_property
    def rules(self) -> Rulebook:
        return Rulebook(self.campaign)

    def subject(self, stream: str) -> Character:
        if stream not in self._subjects:
            self._subjects[stream] = Character(self._load(stream))
        return self._subjects[stream]

    def character(self, typed: str) -> Character:
        """The character that a typed name means."""
        stream = self._pinned.get(typed) or roster.find(self.roster.values, typed)
        found = self.subject(stream)
        if not found.get(character.SYSTEM):
            raise UnknownName(
                "not-yet-added", "There is no character called '{typed}' at that point.", typed=typed
            )
        self.names[typed] = stream
        return found

    def characters(self, typed: str) -> list[Character]:
        """Those of a comma list, or `all` the player characters."""
        if typed in self._pinned:
            return [self.character(typed)]
        if roster.means_all(self.roster.values, typed):
            self.roster.all(roster.PLAYERS)  # The entry relies on who they are.
        streams = roster.find_several(
            self.roster.values,
            typed,
            lambda name: self.character(name).stream,
            lambda each: self.subject(each).name,
        )
        return [self.subject(stream) for stream in streams]

    def is_taken(self, name: str) -> bool:
        return self.roster.has(roster.CHARACTERS[folded(name)])

    def new_character(self, name: str, system: str, *, npc: bool = False) -> Character:
        """A blank sheet under a free name. The caller fills it in and records its first event."""
        hero = self.new_subject(character.KIND)
        self.list_name(hero, name)
        hero.set(character.NAME, name)
        hero.set(character.SYSTEM, system)
        if npc:
            hero.set(character.NPC, True)
        else:
            self.roster.set(roster.PLAYERS[hero.stream], system)
        return hero

    def list_name(self, hero: Character, name: str) -> None:
        if self.is_taken(name):
            raise Refusal(
                "name-taken", "There is already a character called {name}. Choose another name.", name=name
            )
        self.roster.set(roster.CHARACTERS[folded(name)], roster.listing(hero.stream, name))

    def new_subject(self, kind: str) -> Character:
        stream = roster.new_stream(kind, self.number, self.ordinal(kind))
        self._subjects[stream] = Character(State.model_construct(stream=stream))
        return self._subjects[stream]

    def ordinal(self, kind: str) -> int:
        """1 for the first thing of a kind that this entry makes, 2 for the next."""
        self._made[kind] += 1
        return self._made[kind]

    def record(self, subject: Subject, event: Event) -> None:
        """Make `event` the cause of all that was done to the subject since its last one."""
        steps, changes = subject.take_steps()
        house_rules = self.rules.take_applied() if campaign.STREAM in self._subjects else ()
        placed = {"stream": subject.stream, "entry": self.number, "steps": steps, "changes": changes}
        self.events.append(event.model_copy(update={**placed, "house_rules": house_rules}))

    def warn(self, code: str, /, **facts: Any) -> None:
        """The facts are stored, so they are plain values. `reports.wording` has each code's sentence."""
        if (caution := Caution(code=code, facts=facts)) not in self._warnings[-_WARNINGS_COMPARED:]:
            self._warnings.append(caution)

    def finish(self, command: str, request: dict[str, Any], *, reworked_unasked: bool) -> Play:
        if odd := [face for face in self.dice.unused if not 1 <= face <= 100]:
            raise Refusal("no-such-die", "No die shows {face}. Faces run from 1 to 100.", face=odd[0])
        if self.dice.unused:
            self.warn("unused-dice", faces=list(map(str, self.dice.unused)))
        for stream, bookkeeping in ((roster.STREAM, RosterChanged), (encounter.STREAM, WatchChanged)):
            if stream in self._subjects and self._subjects[stream].changed:
                self.record(self._subjects[stream], bookkeeping())
        decision = Decision(
            command=command,
            request=request,
            actor=self.actor,
            why=self.why,
            dice=tuple(self.dice.thrown),
            spare_dice=tuple(self.dice.spare),
            seed=self.dice.seed_used,
            names=self.names,
            needs=dict(self._last_needs()),
            reworked_unasked=reworked_unasked,
            warnings=tuple(self._warnings),
        )
        return Play(self.number, decision, self.events)

    def _last_needs(self) -> Iterator[tuple[str, Need]]:
        """Those that no event has taken."""
        for stream, subject in self._subjects.items():
            assert not subject.changed, f"{stream} was changed with no event"
            yield from ((stream, step) for step in subject.take_steps()[0] if isinstance(step, Need))
