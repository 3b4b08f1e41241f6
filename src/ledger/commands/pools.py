"""Pools of Karma, or of Determination."""

from ledger.aggregates import roster
from ledger.aggregates.character import NAME, POOL, SYSTEM
from ledger.aggregates.character_events import KarmaMoved
from ledger.aggregates.pool import BONUS, KIND, LEADER, LOCKED, MEMBER, PoolChanged
from ledger.commands.draft import Draft
from ledger.commands.games import common_game, game_of, in_play, playing
from ledger.commands.request import Request
from ledger.commands.subject import Character
from ledger.errors import Refusal
from ledger.inputs import Name, Positive, Text
from ledger.names import folded


class FormPool(Request):
    """Two or more heroes agree to share. Each can be in one pool."""

    command = "pool form"
    character_field = "names"

    pool: Name
    names: Text
    leader: Name | None = None
    locked: bool = False

    def decide(self, draft: Draft) -> None:
        heroes = [in_play(hero) for hero in draft.characters(self.names)]
        if len(heroes) < 2:
            raise Refusal("A pool takes two or more heroes: name them with commas between.")
        game = common_game(heroes, "share a pool")
        listing = roster.POOLS[folded(self.pool)]
        if draft.roster.has(listing):
            raise Refusal(f"There is already a pool called {self.pool}. `hero pool join` adds to it.")
        pool = draft.new_subject(KIND)
        draft.roster.set(listing, roster.listing(pool.stream, self.pool))
        pool.set(NAME, self.pool)
        pool.set(SYSTEM, heroes[0].get(SYSTEM))
        pool.set(game.currency, 0)
        if self.locked:
            pool.set(LOCKED, True)
        draft.record(pool, PoolChanged(text=f"The pool {self.pool} is formed."))
        for hero in heroes:
            _join(draft, pool, hero)
        if self.leader:
            _lead(draft, pool, draft.character(self.leader))


class JoinPool(Request):
    """A hero joins a pool, or with `lead`, becomes its leader."""

    command = "pool join"

    pool: Name
    name: Name
    lead: bool = False

    def decide(self, draft: Draft) -> None:
        pool, (hero, _) = pool_named(draft, self.pool), playing(draft, self.name)
        common_game([pool, hero], "share a pool")
        if not (self.lead and hero.get(POOL) == pool.stream):
            _join(draft, pool, hero)
        if self.lead:
            _lead(draft, pool, hero)


class GiveToPool(Request):
    """A member moves some of their own into the pool."""

    command = "pool give"

    name: Name
    amount: Positive

    def decide(self, draft: Draft) -> None:
        hero, game = playing(draft, self.name)
        pool, currency = _pool_of(draft, hero), game.currency
        if not hero.at_least(currency, self.amount):
            raise Refusal(
                f"{hero.name} has {hero.peek(currency):,} {currency.label}, and can't give {self.amount:,}."
            )
        hero.add(currency, -self.amount)
        text = f"{hero.name} gives {self.amount:,} {currency.label} to {pool.name}."
        draft.record(hero, KarmaMoved(text=text, amount=-self.amount))
        pool.add(currency, self.amount)
        draft.record(pool, KarmaMoved(text=f"{pool.name} has it from {hero.name}.", amount=self.amount))


class LeavePool(Request):
    """A member leaves with an equal share, unless the pool is locked. The last to leave ends it."""

    command = "pool leave"

    name: Name

    def decide(self, draft: Draft) -> None:
        hero = draft.character(self.name)
        pool = _pool_of(draft, hero)
        members = len(pool.all(MEMBER))
        if members == 1:
            _dissolve(draft, pool)
            return
        if pool.get(LEADER) == hero.stream:
            _step_down(draft, pool)
        _leave(draft, pool, hero, 0 if pool.get(LOCKED) else pool.get(game_of(pool).currency) // members)


class DissolvePool(Request):
    """Everyone takes an equal share, and any remainder is lost."""

    command = "pool dissolve"

    pool: Name

    def decide(self, draft: Draft) -> None:
        _dissolve(draft, pool_named(draft, self.pool))


def pool_named(draft: Draft, typed: str) -> Character:
    pool = draft.subject(roster.find(draft.roster.values, typed, roster.POOLS))
    draft.roster.get(roster.POOLS[folded(pool.name)])
    return pool


def _pool_of(draft: Draft, hero: Character) -> Character:
    if not (stream := hero.get(POOL)):
        raise Refusal(f"{hero.name} is in no pool. Start one with `hero pool form`.")
    return draft.subject(stream)


def _join(draft: Draft, pool: Character, hero: Character) -> None:
    if stream := hero.get(POOL):
        raise Refusal(f"{hero.name} is already in {draft.subject(stream).name}, and a hero has one pool.")
    hero.set(POOL, pool.stream)
    draft.record(hero, PoolChanged(text=f"{hero.name} joins {pool.name}."))
    pool.set(MEMBER[hero.stream], True)
    draft.record(pool, PoolChanged(text=""))


def _lead(draft: Draft, pool: Character, hero: Character) -> None:
    if hero.get(POOL) != pool.stream:
        raise Refusal(f"{hero.name} is not in {pool.name}, and so can't lead it.")
    if pool.get(LEADER) == hero.stream:
        raise Refusal(f"{hero.name} already leads {pool.name}.")
    _step_down(draft, pool)
    pool.set(LEADER, hero.stream)
    if bonus := game_of(hero).leaders_bonus(draft, hero):
        pool.set(BONUS, bonus)
        pool.add(game_of(pool).currency, bonus)
    draft.record(pool, PoolChanged(text=f"{hero.name} leads {pool.name}."))


def _step_down(draft: Draft, pool: Character) -> None:
    """What the leader brought goes with them, and is paid to nobody."""
    if leader := pool.get(LEADER):
        if bonus := pool.get(BONUS):
            pool.add(game_of(pool).currency, -bonus, floor=0)
        pool.clear(LEADER)
        pool.clear(BONUS)
        draft.record(pool, PoolChanged(text=f"{draft.subject(leader).name} no longer leads {pool.name}."))


def _leave(draft: Draft, pool: Character, hero: Character, share: int) -> None:
    currency = game_of(pool).currency
    hero.clear(POOL)
    hero.add(currency, share)
    text = f"{hero.name} leaves {pool.name} with {share:,} {currency.label}."
    draft.record(hero, KarmaMoved(text=text, amount=share))
    pool.clear(MEMBER[hero.stream])
    pool.add(currency, -share)
    draft.record(pool, KarmaMoved(text=f"{pool.name} pays {hero.name}'s share.", amount=-share))


def _dissolve(draft: Draft, pool: Character) -> None:
    _step_down(draft, pool)
    currency, members = game_of(pool).currency, pool.all(MEMBER)
    share, dropped = divmod(pool.get(currency), len(members))
    for member in sorted(members, key=roster.order_added):
        _leave(draft, pool, draft.subject(member), share)
    pool.set(currency, 0)
    draft.roster.clear(roster.POOLS[folded(pool.name)])
    detail = f"remainder {dropped} dropped" if dropped else None
    draft.record(pool, PoolChanged(text=f"{pool.name} is dissolved.", detail=detail))
