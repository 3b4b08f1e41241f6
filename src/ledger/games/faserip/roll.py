"""`roll`: a FEAT on an ability, a power or a talent, or else on Resources or Popularity."""

from ledger.aggregates.character import FASERIP, POWER, TALENT
from ledger.aggregates.dice import Shift
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games import common_game, game_of, in_play
from ledger.games.faserip import acting, feats
from ledger.games.faserip.sheet import rating
from ledger.games.faserip.shifts import action_shifts
from ledger.games.shared import conditions
from ledger.names import same
from ledger.requests.roll import Roll
from rules.faserip.ranks import Rank
from rules.marvel.talents import TALENT_SHIFTS, shift_of

_PASSIVE = ("endurance", "psyche")
"""Abilities that resist, and so can be rolled by someone who can't act."""
_ONLY_FOR = {
    "loan": "resources",
    "black_market": "resources",
    "disposition": "popularity",
    "favors": "popularity",
    "civilian": "popularity",
    "focused": "an Icons test",
}


def roll(draft: Draft, hero: Character, request: Roll) -> None:
    own = [*FASERIP, "resources", "popularity"]
    traits = [
        *own,
        *(name for name in (*hero.peek_all(POWER), *hero.peek_all(TALENT)) if not same(name, own)),
    ]
    trait = game_of(hero).trait_named(request.trait, traits, f"trait of {hero.name}")
    for field, wanted in _ONLY_FOR.items():
        if getattr(request, field) and trait != wanted:
            raise Refusal(f"--{field.replace('_', '-').rstrip('s')} is only for a roll on {wanted}.")
    if trait in ("resources", "popularity"):
        _social(draft, hero, trait, request)
        return
    if trait in _PASSIVE:
        conditions.refuse_if_dead(hero)
    else:
        acting.require_free(draft, hero)
    if POWER[trait].key in hero.values:
        acting.require_power(draft, hero, trait)
    elif trait not in FASERIP:
        hero.has(TALENT[trait])
        request = request.model_copy(update={"talents": (*request.talents, trait)})
    number, shifts = _number(draft, hero, trait), action_shifts(draft, hero, request)
    if request.helper:
        shifts.append(_help(draft, hero, trait, request.helper))
    purpose = trait.title() if trait in FASERIP else trait
    stake, intensity = feats.stake_of(draft, request), intensity_of(draft, request.vs)
    feat = feats.Feat(
        "feat", number, shifts, of=purpose, intensity=intensity, stake=stake, anyway=request.anyway
    )
    feats.attempt(draft, hero, feat)


def intensity_of(draft: Draft, typed: str | None) -> Rank | None:
    return None if typed is None else Rank.of(rating(draft, typed))


def _social(draft: Draft, hero: Character, trait: str, request: Roll) -> None:
    from ledger.games.faserip.popularity import ask_a_favor
    from ledger.games.faserip.resources import purchase

    if feats.stake_of(draft, request):
        raise Refusal(f"Karma can't be spent on a {trait.title()} FEAT.")
    if request.helper:
        raise Refusal(f"Nobody can help with a {trait.title()} FEAT. For a bonus, use --shift.")
    conditions.refuse_if_dead(hero)
    if trait == "resources":
        purchase(draft, hero, intensity_of(draft, request.vs), request)
    else:
        ask_a_favor(draft, hero, request)


def _number(draft: Draft, hero: Character, trait: str) -> int:
    if POWER[trait].key in hero.values:
        return hero.peek(POWER[trait])
    return hero.peek_ability(
        trait if trait in FASERIP else shift_of(draft.rules.table(TALENT_SHIFTS), trait).ability
    )


def _help(draft: Draft, hero: Character, trait: str, typed: str) -> Shift:
    helper = in_play(draft.character(typed))
    common_game([hero, helper], "make a FEAT together")
    if helper is hero or (POWER[trait].key in hero.values and POWER[trait].key not in helper.values):
        raise Refusal(f"A helper must be someone else who has {trait}.")
    conditions.require_able(draft, helper)
    lead = Rank.of(_number(draft, hero, trait)) - Rank.of(_number(draft, helper, trait))
    if lead < 0:
        raise Refusal(f"{helper.name} is the stronger, and should roll with {hero.name} as --helper.")
    if lead > 1:
        raise Refusal(f"{helper.name} is more than one rank behind {hero.name}, and so can't help.")
    return Shift(1, "help", helper.stream)
