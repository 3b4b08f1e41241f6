"""An entry in the making. Commands see the campaign only through one of these."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import NamedTuple

from ledger.aggregates import campaign, character, encounter, roster
from ledger.aggregates.event import Event
from ledger.aggregates.state import State
from ledger.aggregates.steps import Need
from ledger.commands.dice import Dice
from ledger.commands.rulebook import Rulebook
from ledger.commands.subject import Character, Subject
from ledger.errors import Refusal
from ledger.names import UnknownName, folded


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
        why: str | None = None,
        names: Mapping[str, str] | None = None,
    ) -> None:
        """`names` pins typed names to the characters that they meant when the entry was first decided."""
        self.number, self.dice, self.why = number, dice, why
        self.events: list[Event] = []
        self.warnings: list[str] = []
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
            raise UnknownName(f"There is no character called '{typed}' at that point.")
        self.names[typed] = stream
        return found

    def characters(self, typed: str) -> list[Character]:
        """A comma list, or `all`. A name may hold commas, so the whole is tried as one name first."""
        is_a_name = roster.CHARACTERS[folded(typed)].key in self.roster.values or typed in self._pinned
        if folded(typed) == "all" and not is_a_name:
            players = sorted(self.roster.all(roster.PLAYERS), key=roster.order_added)
            if not players:
                raise Refusal("There are no player characters yet. Make one with `hero add`.")
            return [self.subject(stream) for stream in players]
        try:
            return [self.character(typed)]
        except UnknownName:
            if "," not in typed.strip(", "):
                raise
        found = [self.character(name.strip()) for name in typed.split(",") if name.strip()]
        if twice := [hero for hero, count in Counter(found).items() if count > 1]:
            raise Refusal(f"{twice[0].name} is named twice.")
        return found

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
            raise Refusal(f"There is already a character called {name}. Choose another name.")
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
        self.events.append(event.model_copy(update={**placed, "house_rules": house_rules or None}))

    def warn(self, warning: str | None) -> None:
        if warning and warning not in self.warnings[-20:]:
            self.warnings.append(warning)

    def close(self) -> dict[str, Need]:
        """Record the bookkeeping, and give the needs that no event has taken."""
        for stream, kind in (
            (roster.STREAM, roster.RosterChanged),
            (encounter.STREAM, encounter.WatchChanged),
        ):
            if stream in self._subjects and self._subjects[stream].changed:
                self.record(self._subjects[stream], kind(text=""))
        needs = {}
        for stream, subject in self._subjects.items():
            assert not subject.changed, f"{stream} was changed with no event"
            for step in subject.take_steps()[0]:
                assert isinstance(step, Need)
                needs[stream] = step
        return needs
