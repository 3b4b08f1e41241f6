"""What a game provides. Only a sheet is required: any other command is refused in the game's own name."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar

from ledger.errors import Refusal

if TYPE_CHECKING:
    from ledger.aggregates.character import Check as PendingCheck
    from ledger.aggregates.fields import Field
    from ledger.commands import combat, health, karma, rolls
    from ledger.commands.creation.build import Purchases
    from ledger.commands.creation.sitting import Procedure
    from ledger.commands.draft import Draft
    from ledger.commands.ready import ReadyMade
    from ledger.commands.subject import Character


class Game(ABC):
    title: ClassVar[str]
    family: ClassVar[str]
    """Games of one family can fight each other and share a pool."""
    abilities: ClassVar[tuple[str, ...]]
    vitality: ClassVar[Field[int]]
    full_vitality: ClassVar[Field[int]]
    currency: ClassVar[Field[int]]
    """What heroes earn and spend: Karma or Determination."""
    vital_abilities: ClassVar[tuple[str, ...]]
    """Those whose sum is `full_vitality`."""
    timed_by_a_die: ClassVar[tuple[str, ...]] = ()
    """Conditions that begin with no end in sight, and get one when a die is thrown."""

    @abstractmethod
    def rating(self, draft: Draft, typed: str) -> int:
        """The number of an ability or power, as it was typed."""

    @abstractmethod
    def abilities_in(self, draft: Draft, typed: str) -> tuple[int, ...]:
        """The numbers in a typed line of abilities."""

    @abstractmethod
    def spelled(self, name: str) -> str:
        """A power's or talent's name, in the game's own spelling if it is one of the game's."""

    @abstractmethod
    def fill_sheet(self, draft: Draft, hero: Character, ready: ReadyMade) -> None:
        """Set the scores that are this game's own, once the abilities and traits are on the sheet."""

    def query_name(self, draft: Draft, name: str) -> None:  # noqa: B027
        """Warn of a new power's or talent's name that may not be what was meant."""

    def refit(self, draft: Draft, hero: Character, ability: str) -> int:
        """Have whatever is worn follow an ability that has changed. Gives what that adds to it besides."""
        return 0

    def may_be_negative(self, draft: Draft, hero: Character, field: Field[int]) -> bool:
        return False

    def leaders_bonus(self, draft: Draft, hero: Character) -> int:
        """What a pool gains while this hero leads it."""
        return 0

    def lacks(self, what: str, instead: str = "") -> Refusal:
        return Refusal(f"{self.title} has no {what}. {instead}".strip())

    def generation(self) -> Procedure:
        raise self.lacks("way to roll up a character", "Enter one with `hero add`.")

    def build(self, draft: Draft, hero: Character, purchases: Purchases) -> None:
        """Fill in a blank sheet, set its `POINTS_LEFT`, and record it."""
        raise self.lacks("point-buy", "Enter a character with `hero add`.")

    def review(self, draft: Draft, hero: Character) -> None:  # noqa: B027
        """Warn of, or refuse, whatever is wrong with a sheet that the Judge is about to approve."""

    def roll(self, draft: Draft, hero: Character, request: rolls.Roll) -> None:
        raise self.lacks("rolls")

    def stunt(self, draft: Draft, hero: Character, request: rolls.Stunt) -> None:
        raise self.lacks("stunts")

    def settle(self, draft: Draft, hero: Character, check: PendingCheck, request: rolls.Check) -> None:
        raise self.lacks("checks")

    def attack(self, draft: Draft, hero: Character, targets: list[Character], request: combat.Attack) -> None:
        raise self.lacks("attacks")

    def defend(self, draft: Draft, hero: Character, request: combat.Defend) -> None:
        raise self.lacks("defensive actions", "A hero's defense is rolled as part of `attack`.")

    def initiative(self, draft: Draft, fighters: list[Character]) -> None:
        raise self.lacks("initiative roll", "Whoever starts the conflict goes first; `next` turns the page.")

    def hit(self, draft: Draft, hero: Character, request: health.Hit) -> None:
        raise self.lacks("damage")

    def heal(self, draft: Draft, hero: Character, amount: int) -> None:
        raise self.lacks("healing")

    def aid(self, draft: Draft, hero: Character, request: health.Aid) -> None:
        raise self.lacks("aid")

    def hold_on(self, draft: Draft, hero: Character, request: health.HoldOn) -> None:
        raise self.lacks("way to buy time")

    def reactivate(self, draft: Draft, hero: Character, request: health.Reactivate) -> None:
        raise self.lacks("reactivation", "`hero condition NAME dead --end` brings anyone back.")

    def pass_time(self, draft: Draft, hero: Character, turns: int, *, resting: bool, care: bool) -> None:
        raise self.lacks("passing of time")

    def begin_session(self, draft: Draft, hero: Character) -> None:  # noqa: B027
        """Called for each player character of a game that is listed in `story.REFRESHED`."""

    def award(self, draft: Draft, heroes: list[Character], request: karma.Award) -> None:
        raise self.lacks("awards")

    def spend(self, draft: Draft, hero: Character, request: karma.Spend) -> None:
        raise self.lacks("spending")

    def popularity(self, draft: Draft, hero: Character, request: karma.Popularity) -> None:
        raise self.lacks("Popularity", "A reputation is a quality or a challenge: see `hero grant`.")

    def bank(self, draft: Draft, hero: Character, request: karma.Bank) -> None:
        raise self.lacks("advancement fund", "Improvements are approved, not bought: see `hero advance`.")

    def advance(self, draft: Draft, hero: Character, request: karma.Advance) -> None:
        raise self.lacks("advancement")
