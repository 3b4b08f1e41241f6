"""Icons, first edition. Each answer is imported when it is asked for, which keeps start-up short."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ledger.aggregates.character import DETERMINATION, ICONS_ABILITIES, MAX_STAMINA, STAMINA
from ledger.commands.games.game import Game
from rules.icons.scores import VITAL_ABILITIES

if TYPE_CHECKING:
    from ledger.aggregates.character import Check as PendingCheck
    from ledger.commands import combat, health, karma, rolls
    from ledger.commands.creation.build import Purchases
    from ledger.commands.creation.sitting import Procedure
    from ledger.commands.draft import Draft
    from ledger.commands.ready import ReadyMade
    from ledger.commands.subject import Character


class Icons(Game):
    title = "Icons"
    family = "icons"
    abilities = ICONS_ABILITIES
    vitality, full_vitality, currency = STAMINA, MAX_STAMINA, DETERMINATION
    vital_abilities = VITAL_ABILITIES

    def rating(self, draft: Draft, typed: str) -> int:
        from ledger.commands.games.icons.sheet import level

        return level(typed)

    def abilities_in(self, draft: Draft, typed: str) -> tuple[int, ...]:
        from ledger.commands.games.icons.sheet import abilities_in

        return abilities_in(typed)

    def spelled(self, name: str) -> str:
        from ledger.commands.games.icons.sheet import spelled

        return spelled(name)

    def fill_sheet(self, draft: Draft, hero: Character, ready: ReadyMade) -> None:
        from ledger.commands.games.icons.sheet import fill_sheet

        fill_sheet(draft, hero, ready)

    def generation(self) -> Procedure:
        from ledger.commands.games.icons.generation import PROCEDURE

        return PROCEDURE

    def build(self, draft: Draft, hero: Character, purchases: Purchases) -> None:
        from ledger.commands.games.icons.building import build

        build(draft, hero, purchases)

    def review(self, draft: Draft, hero: Character) -> None:
        from ledger.commands.games.icons.review import review

        review(draft, hero)

    def roll(self, draft: Draft, hero: Character, request: rolls.Roll) -> None:
        from ledger.commands.games.icons.rolls import roll

        roll(draft, hero, request)

    def stunt(self, draft: Draft, hero: Character, request: rolls.Stunt) -> None:
        from ledger.commands.games.icons.rolls import stunt

        stunt(draft, hero, request)

    def settle(self, draft: Draft, hero: Character, check: PendingCheck, request: rolls.Check) -> None:
        from ledger.commands.games.icons.threats import settle

        settle(draft, hero, check, request)

    def attack(self, draft: Draft, hero: Character, targets: list[Character], request: combat.Attack) -> None:
        from ledger.commands.games.icons.attacks import attack

        attack(draft, hero, targets, request)

    def hit(self, draft: Draft, hero: Character, request: health.Hit) -> None:
        from ledger.commands.games.icons.stamina import hit

        hit(draft, hero, request)

    def heal(self, draft: Draft, hero: Character, amount: int) -> None:
        from ledger.commands.games.icons.stamina import heal

        heal(draft, hero, amount)

    def aid(self, draft: Draft, hero: Character, request: health.Aid) -> None:
        from ledger.commands.games.icons.dying import aid

        aid(draft, hero, request)

    def hold_on(self, draft: Draft, hero: Character, request: health.HoldOn) -> None:
        from ledger.commands.games.icons.dying import hold_on

        hold_on(draft, hero, request)

    def pass_time(self, draft: Draft, hero: Character, turns: int, *, resting: bool, care: bool) -> None:
        from ledger.commands.games.icons.passing import pass_time

        pass_time(draft, hero, turns, resting=resting, care=care)

    def begin_session(self, draft: Draft, hero: Character) -> None:
        from ledger.commands.games.icons.passing import begin_session

        begin_session(draft, hero)

    def award(self, draft: Draft, heroes: list[Character], request: karma.Award) -> None:
        from ledger.commands.games.icons.awards import award

        award(draft, heroes, request)

    def spend(self, draft: Draft, hero: Character, request: karma.Spend) -> None:
        from ledger.commands.games.icons.spending import spend

        spend(draft, hero, request)

    def advance(self, draft: Draft, hero: Character, request: karma.Advance) -> None:
        from ledger.commands.games.icons.improvements import advance

        advance(draft, hero, request)

    def leaders_bonus(self, draft: Draft, hero: Character) -> int:
        from ledger.commands.games.icons.teams import leaders_bonus

        return leaders_bonus(hero)
