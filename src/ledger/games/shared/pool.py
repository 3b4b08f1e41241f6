"""Pools of Karma, or of Determination."""

from ledger.aggregates import roster
from ledger.aggregates.character import NAME, POOL, SYSTEM
from ledger.aggregates.events.karma import KarmaMoved, PoolChanged
from ledger.aggregates.pool import BONUS, KIND, LEADER, LOCKED, MEMBER
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games import common_game, game_of, in_play, playing
from ledger.names import folded
from ledger.requests.pool import (
    AwardTeam,
    DissolvePool,
    FormPool,
    GiveToPool,
    JoinPool,
    LeavePool,
    SetTeamAspects,
)


def pool_form(draft: Draft, request: FormPool) -> None:
    heroes = [in_play(hero) for hero in draft.characters(request.names)]
    if len(heroes) < 2:
        raise Refusal("A pool takes two or more heroes: name them with commas between.")
    game = common_game(heroes, "share a pool")
    listing = roster.POOLS[folded(request.pool)]
    if draft.roster.has(listing):
        raise Refusal(f"There is already a pool called {request.pool}. `hero pool join` adds to it.")
    pool = draft.new_subject(KIND)
    draft.roster.set(listing, roster.listing(pool.stream, request.pool))
    pool.set(NAME, request.pool)
    pool.set(SYSTEM, heroes[0].get(SYSTEM))
    pool.set(game.currency, 0)
    if request.locked:
        pool.set(LOCKED, True)
    draft.record(pool, PoolChanged(text=f"The pool {request.pool} is formed."))
    for hero in heroes:
        _join(draft, pool, hero)
    if request.leader:
        _lead(draft, pool, draft.character(request.leader))


def pool_join(draft: Draft, request: JoinPool) -> None:
    pool, (hero, _) = pool_named(draft, request.pool), playing(draft, request.name)
    common_game([pool, hero], "share a pool")
    if not (request.lead and hero.get(POOL) == pool.stream):
        _join(draft, pool, hero)
    if request.lead:
        _lead(draft, pool, hero)


def pool_give(draft: Draft, request: GiveToPool) -> None:
    hero, game = playing(draft, request.name)
    pool, currency = _pool_of(draft, hero), game.currency
    if not hero.at_least(currency, request.amount):
        raise Refusal(
            f"{hero.name} has {hero.peek(currency):,} {currency.label}, and can't give {request.amount:,}."
        )
    hero.add(currency, -request.amount)
    text = f"{hero.name} gives {request.amount:,} {currency.label} to {pool.name}."
    draft.record(hero, KarmaMoved(text=text, amount=-request.amount))
    pool.add(currency, request.amount)
    draft.record(pool, KarmaMoved(text=f"{pool.name} has it from {hero.name}.", amount=request.amount))


def pool_leave(draft: Draft, request: LeavePool) -> None:
    hero = draft.character(request.name)
    pool = _pool_of(draft, hero)
    members = len(pool.all(MEMBER))
    if members == 1:
        _dissolve(draft, pool)
        return
    if pool.get(LEADER) == hero.stream:
        _step_down(draft, pool)
    _leave(draft, pool, hero, 0 if pool.get(LOCKED) else pool.get(game_of(pool).currency) // members)


def pool_dissolve(draft: Draft, request: DissolvePool) -> None:
    _dissolve(draft, pool_named(draft, request.pool))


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
    if bonus := game_of(hero).sheet.leaders_bonus(draft, hero):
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


def pool_award(draft: Draft, request: AwardTeam | SetTeamAspects) -> None:
    pool = pool_named(draft, request.pool)
    game_of(pool).handle(draft, request, pool)


pool_aspect = pool_award
