"""Power stunts, and their mastery."""

from ledger.aggregates.character import POWER, STUNT_ATTEMPTS, STUNT_SUCCESSES
from ledger.aggregates.events.rolls import StuntRolled
from ledger.engine import Character, Draft
from ledger.games.faserip import acting, feats, purse
from ledger.games.faserip.shifts import action_shifts
from ledger.games.shared import conditions
from ledger.names import match, same
from ledger.requests.stunt import Stunt
from rules.faserip.universal import Demand
from rules.marvel import settings
from rules.marvel.house.arithmetic import easy_stunt_demand
from rules.marvel.house.switches import EASY_STUNTS
from rules.marvel.prices import stunt_demand


def stunt(draft: Draft, hero: Character, request: Stunt) -> None:
    feats.refuse_intensity(request.command, request.vs)
    conditions.require_able(draft, hero)
    power = match(request.power, hero.peek_all(POWER), f"power of {hero.name}", code="not-on-the-sheet")
    acting.require_power(draft, hero, power)
    name = f"{power}: {request.title}"
    name = same(name, hero.peek_all(STUNT_ATTEMPTS)) or name
    needs = _needs(draft, hero, name)
    shifts, stake = action_shifts(draft, hero, request.shift, request.talents), feats.stake_of(draft, request)
    feat = feats.Feat("stunt", hero.peek(POWER[power]), shifts, needs, of=name, stake=stake)
    if needs != Demand.AUTOMATIC:
        row = purse.price_of(draft, "weather-stunt" if power == "Weather Control" else "stunt")
        purse.pay(draft, hero, row.at(), "stunt", from_pool=request.from_pool)
    rolled = feats.throw(draft, hero, feat)
    if rolled.die:
        hero.add(STUNT_ATTEMPTS[name], 1)
        if rolled.success:
            hero.add(STUNT_SUCCESSES[name], 1)
        needs = _needs(draft, hero, name)
    feats.record(draft, hero, rolled, StuntRolled(roll=rolled.as_roll(), mastered=needs == Demand.AUTOMATIC))


def _needs(draft: Draft, hero: Character, name: str) -> Demand:
    if draft.rules.applies(EASY_STUNTS):
        return easy_stunt_demand(hero.get(STUNT_SUCCESSES[name]))
    counted = STUNT_ATTEMPTS if draft.rules.word(settings.STUNTS_COUNT) == "attempts" else STUNT_SUCCESSES
    return stunt_demand(hero.get(counted[name]), draft.rules.number(settings.STUNTS_MASTERY))
