"""The two FASERIP games. Each answer is imported when it is asked for, which keeps start-up short."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ledger.aggregates.character import FASERIP, HEALTH, KARMA, MAX_HEALTH, PHYSICAL, SYSTEM, WORN
from ledger.commands.conditions import TIMED_BY_A_DIE
from ledger.commands.games.game import Game

if TYPE_CHECKING:
    from ledger.aggregates.character import Check as PendingCheck
    from ledger.aggregates.fields import Field
    from ledger.commands import combat, health, karma, rolls
    from ledger.commands.creation.build import Purchases
    from ledger.commands.creation.sitting import Procedure
    from ledger.commands.draft import Draft
    from ledger.commands.ready import ReadyMade
    from ledger.commands.subject import Character


class Marvel(Game):
    title = "Marvel Super Heroes"
    family = "faserip"
    abilities = FASERIP
    vitality, full_vitality, currency = HEALTH, MAX_HEALTH, KARMA
    vital_abilities = PHYSICAL
    timed_by_a_die = TIMED_BY_A_DIE

    def rating(self, draft: Draft, typed: str) -> int:
        from ledger.commands.games.faserip.sheet import rating

        return rating(draft, typed)

    def abilities_in(self, draft: Draft, typed: str) -> tuple[int, ...]:
        from ledger.commands.games.faserip.sheet import abilities_in

        return abilities_in(draft, typed)

    def spelled(self, name: str) -> str:
        from ledger.commands.games.faserip.sheet import spelled

        return spelled(name)

    def fill_sheet(self, draft: Draft, hero: Character, ready: ReadyMade) -> None:
        from ledger.commands.games.faserip.sheet import fill_sheet

        fill_sheet(draft, hero, ready)

    def generation(self) -> Procedure:
        from ledger.commands.games.marvel.procedure import PROCEDURE

        return PROCEDURE

    def build(self, draft: Draft, hero: Character, purchases: Purchases) -> None:
        from ledger.commands.games.marvel.build import build

        build(draft, hero, purchases)

    def query_name(self, draft: Draft, name: str) -> None:
        from ledger.commands.games.faserip.sheet import warn_if_cut_short

        warn_if_cut_short(draft, name)

    def refit(self, draft: Draft, hero: Character, ability: str) -> int:
        if not hero.has(WORN[ability]):
            return 0
        from ledger.commands.games.marvel.battlesuit import follow

        return follow(draft, hero, ability)

    def may_be_negative(self, draft: Draft, hero: Character, field: Field[int]) -> bool:
        from rules.msh.house.switches import NEGATIVE_HEALTH
        from rules.msh.settings import KARMA_FLOOR

        if field == KARMA:
            return draft.rules.word(KARMA_FLOOR) == "none"
        return field == HEALTH and hero.get(SYSTEM) == "msh" and draft.rules.applies(NEGATIVE_HEALTH)

    def leaders_bonus(self, draft: Draft, hero: Character) -> int:
        from ledger.commands.games.faserip.shifts import has_talent
        from rules.msh.prices import PRICES, price_of
        from rules.msh.talents import LEADERSHIP

        return price_of(draft.rules.table(PRICES), "leadership").at() if has_talent(hero, LEADERSHIP) else 0

    def roll(self, draft: Draft, hero: Character, request: rolls.Roll) -> None:
        from ledger.commands.games.faserip.rolls import roll

        roll(draft, hero, request)

    def stunt(self, draft: Draft, hero: Character, request: rolls.Stunt) -> None:
        from ledger.commands.games.faserip.stunts import stunt

        stunt(draft, hero, request)

    def settle(self, draft: Draft, hero: Character, check: PendingCheck, request: rolls.Check) -> None:
        from ledger.commands.games.faserip.checks import settle

        settle(draft, hero, check, request)

    def attack(self, draft: Draft, hero: Character, targets: list[Character], request: combat.Attack) -> None:
        from ledger.commands.games.faserip.attacks import attack

        attack(draft, hero, targets, request)

    def defend(self, draft: Draft, hero: Character, request: combat.Defend) -> None:
        from ledger.commands.games.faserip.defenses import defend

        defend(draft, hero, request)

    def hit(self, draft: Draft, hero: Character, request: health.Hit) -> None:
        from ledger.commands.games.faserip.damage import hit

        hit(draft, hero, request)

    def heal(self, draft: Draft, hero: Character, amount: int) -> None:
        from ledger.commands.games.faserip.healing import heal

        heal(draft, hero, amount)

    def aid(self, draft: Draft, hero: Character, request: health.Aid) -> None:
        from ledger.commands.games.faserip.rescue import aid

        aid(draft, hero, request)

    def hold_on(self, draft: Draft, hero: Character, request: health.HoldOn) -> None:
        from ledger.commands.games.faserip.rescue import hold_on

        hold_on(draft, hero, request)

    def reactivate(self, draft: Draft, hero: Character, request: health.Reactivate) -> None:
        from ledger.commands.games.faserip.rescue import reactivate

        reactivate(draft, hero, request)

    def pass_time(self, draft: Draft, hero: Character, turns: int, *, resting: bool, care: bool) -> None:
        from ledger.commands.games.faserip.passing import pass_time

        pass_time(draft, hero, turns, resting=resting, care=care)

    def spend(self, draft: Draft, hero: Character, request: karma.Spend) -> None:
        from ledger.commands.games.faserip.purse import spend

        spend(draft, hero, request)

    def popularity(self, draft: Draft, hero: Character, request: karma.Popularity) -> None:
        from ledger.commands.games.faserip.reputation import popularity

        popularity(draft, hero, request)

    def bank(self, draft: Draft, hero: Character, request: karma.Bank) -> None:
        from ledger.commands.games.faserip.advancement import bank

        bank(draft, hero, request)

    def advance(self, draft: Draft, hero: Character, request: karma.Advance) -> None:
        from ledger.commands.games.faserip.advancement import advance

        advance(draft, hero, request)

    def initiative(self, draft: Draft, fighters: list[Character]) -> None:
        from ledger.commands.games.faserip.initiative import initiative

        initiative(draft, fighters)

    def award(self, draft: Draft, heroes: list[Character], request: karma.Award) -> None:
        from ledger.commands.games.faserip.awards import award

        award(draft, heroes, request)


class UniversalHeroes(Marvel):
    """Its own rules of play are few: talent levels, Negative Health and healing. Each is a named branch."""

    title = "Universal Heroes"

    def generation(self) -> Procedure:
        from ledger.commands.games.universal_heroes.procedure import PROCEDURE

        return PROCEDURE

    def build(self, draft: Draft, hero: Character, purchases: Purchases) -> None:
        from ledger.commands.games.universal_heroes.build import build

        build(draft, hero, purchases)

    def review(self, draft: Draft, hero: Character) -> None:
        from ledger.commands.games.universal_heroes.traits import warn_if_unexplained

        warn_if_unexplained(draft, hero)
