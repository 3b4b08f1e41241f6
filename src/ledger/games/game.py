"""What a game is: some facts about its sheets, and the folders that hold its handlers."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Protocol, TypeAlias, cast

from ledger.aggregates.fields import Field
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.requests import Request, module_for

Handler: TypeAlias = Callable[..., None]
"""Takes the draft, then whomever the request is about, then the request."""


class SheetRules(Protocol):
    """A game's module `sheet`."""

    def rating(self, draft: Draft, typed: str) -> int:
        """The number of an ability or power, as it was typed."""

    def abilities_in(self, draft: Draft, typed: str) -> tuple[int, ...]:
        """The numbers in a typed line of abilities."""

    def spelled(self, name: str) -> str:
        """A power's or talent's name, in the game's own spelling if it is one of the game's."""

    def query_name(self, draft: Draft, name: str) -> None:
        """Warn of a new power's or talent's name that may not be what was meant."""

    def fill_sheet(self, draft: Draft, hero: Character, ready: object) -> None:
        """Set the scores that are this game's own, once the abilities and traits are on the sheet."""

    def refit(self, draft: Draft, hero: Character, ability: str) -> int:
        """Have whatever is worn follow an ability that has changed. Gives what that adds to it besides."""

    def may_be_negative(self, draft: Draft, hero: Character, field: Field[int]) -> bool: ...

    def leaders_bonus(self, draft: Draft, hero: Character) -> int:
        """What a pool gains while this hero leads it."""


class TimeRules(Protocol):
    """A game's module `passing`."""

    def pass_time(self, draft: Draft, hero: Character, turns: int, *, resting: bool, care: bool) -> None: ...


@dataclass(frozen=True)
class Game:
    title: str
    folders: tuple[str, ...]
    """Its own, and then that of any rules which it shares with other games."""
    abilities: tuple[str, ...]
    vitality: Field[int]
    full_vitality: Field[int]
    vital_abilities: tuple[str, ...]
    """Those whose sum is `full_vitality`."""
    currency: Field[int]
    """What heroes earn and spend."""
    origins: tuple[str, ...]
    highest_levels: Mapping[str, int]
    """By each kind of trait that it has besides powers."""
    timed_by_a_die: tuple[str, ...] = ()
    """Conditions that begin with no end in sight, and get one when a die is thrown."""
    lacking: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """By a command that it has no handler for: what it lacks, and what serves instead."""

    @property
    def family(self) -> str:
        """Games of one family can fight each other and share a pool."""
        return self.folders[-1]

    @property
    def sheet(self) -> SheetRules:
        return cast(SheetRules, self.module("sheet"))

    @property
    def time(self) -> TimeRules:
        return cast(TimeRules, self.module("passing"))

    def module(self, name: str) -> ModuleType | None:
        return next(iter(_modules(self.folders, name)), None)

    def handler(self, request: Request) -> Handler | None:
        return handler_in(self.folders, request)

    def handle(self, draft: Draft, request: Request, *subjects: object) -> None:
        if not (handler := self.handler(request)):
            raise self.lacks(*self.lacking.get(request.command, (f"rule for `{request.command}`", "")))
        handler(draft, *subjects, request)

    def lacks(self, what: str, instead: str = "") -> Refusal:
        return Refusal(
            "not-in-this-game",
            "{game} has no {what}.{instead}",
            game=self.title,
            what=what,
            instead=f" {instead}".rstrip(),
        )


def handler_in(folders: tuple[str, ...], request: Request) -> Handler | None:
    name = request.command.replace(" ", "_").replace("-", "_")
    modules = _modules(folders, module_for(request.command))
    return next((getattr(module, name) for module in modules if hasattr(module, name)), None)


@cache
def _modules(folders: tuple[str, ...], name: str) -> Iterable[ModuleType]:
    """Each is imported only when it is wanted, since start-up is most of what a command costs."""
    paths = (f"ledger.games.{folder}.{name}" for folder in folders)
    return [import_module(path) for path in paths if find_spec(path)]
