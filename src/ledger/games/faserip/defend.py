"""`defend`: rolling a dodge, an evasion, a block, a catch or a mega-dodge."""

from collections.abc import Sequence

from ledger.aggregates.character import DEFENSE, EDGE, Defense, Edge
from ledger.aggregates.dice import EDGES, Shift
from ledger.aggregates.events.attacks import DefenseRolled
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games import common_game, in_play
from ledger.games.faserip import feats
from ledger.games.faserip.shifts import action_shifts
from ledger.games.shared import conditions
from ledger.games.shared.conditions import THROUGH_NEXT_TURN
from ledger.names import match
from ledger.requests.defend import Defend
from rules.faserip.ranks import Rank
from rules.faserip.universal import Color, Demand
from rules.marvel.battle import BATTLE_EFFECTS, columns_in, effect
from rules.marvel.house.arithmetic import is_far_stronger
from rules.marvel.house.switches import EVADE_AS_DODGE, GLANCING_BLOW, MEGA_DODGE

_ABILITIES = {
    "dodge": "agility",
    "evade": "fighting",
    "block": "strength",
    "catch": "agility",
    "mega-dodge": "agility",
}
_ONLY_FOR = {
    "against": "evade",
    "catching": "catch",
    "aimed": "catch",
    "move": "mega-dodge",
}
AGILITY_TO_CATCH = {
    "falling": Rank.SHIFT_0,
    "thrown": Rank.REMARKABLE,
    "arrow": Rank.AMAZING,
    "bullet": Rank.UNEARTHLY,
}


def defend(draft: Draft, hero: Character, request: Defend) -> None:
    kind = match(request.kind, _ABILITIES, "defense")
    for flag, wanted in _ONLY_FOR.items():
        if getattr(request, flag) and kind != wanted:
            raise Refusal(f"--{flag} is only for `defend NAME {wanted}`.")
    if request.vs:
        raise Refusal("A defense has no intensity: its color alone decides what it does. Use --shift.")
    conditions.require_able(draft, hero)
    if hero.has_condition(conditions.HELD):
        conditions.overrule(draft, Refusal(f"{hero.name} is held, and can't {kind}."))
    stake, shifts = feats.stake_of(draft, request), action_shifts(draft, hero, request, ["defense", kind])
    if kind == "mega-dodge":
        feats.require_switch(draft, MEGA_DODGE, "A mega-dodge")
        if stake:
            raise Refusal("Karma can't be spent on a mega-dodge.")
    if kind == "catch":
        shifts += _to_catch(draft, hero, request)
    for key, earlier in hero.all(DEFENSE).items():
        draft.warn(
            f"This replaces {hero.name}'s {earlier.kind}. If a new turn has begun, run `hero next` first."
        )
        hero.clear(DEFENSE[key])
    foe = in_play(draft.character(request.against)) if request.against else None
    if foe:
        common_game([hero, foe], "fight by the same rules")
    take_guard(draft, hero, kind, shifts, stake, foe=foe)
    if request.move:
        feat = feats.Feat("moving", hero.peek_ability("agility"), shifts, Demand.YELLOW)
        feats.attempt(draft, hero, feat)


def _to_catch(draft: Draft, hero: Character, request: Defend) -> list[Shift]:
    if request.catching:
        thing = match(request.catching, AGILITY_TO_CATCH, "thing to catch")
        if Rank.of(hero.ability("agility")) < AGILITY_TO_CATCH[thing]:
            conditions.overrule(
                draft, Refusal(f"Catching that takes {AGILITY_TO_CATCH[thing].word} Agility.")
            )
    return [Shift(-3, "aimed-catch")] if request.aimed else []


def take_guard(
    draft: Draft,
    hero: Character,
    kind: str,
    shifts: Sequence[Shift],
    stake: feats.Stake | None,
    *,
    foe: Character | None = None,
    key: str | None = None,
) -> None:
    """Roll a defense, and keep it on the sheet for the turn, under `key` if it is one of several."""
    number = hero.peek_ability(_ABILITIES[kind])
    rolled = feats.throw(draft, hero, feats.Feat(kind, number, shifts, stake=stake))
    if kind == "evade":
        result = evasion_result(draft, hero, rolled.color, foe)
    else:
        result = effect(draft.rules.table(BATTLE_EFFECTS), kind, rolled.color)
    armor = Rank.of(hero.ability("strength")).shifted(columns_in(result)).standard if kind == "block" else 0
    up_close = _against_blows(draft, hero, rolled) if kind == "mega-dodge" else ""
    against = foe.stream if foe else ""
    hero.set(DEFENSE[key or kind], Defense(kind, rolled.color.word, result, armor, against, up_close))
    if foe:
        win_edge(hero, foe, result)
    conditions.watch(draft, hero)
    feats.record(
        draft, hero, rolled, DefenseRolled(roll=rolled.as_roll(result), armor=armor, up_close=up_close)
    )


def _against_blows(draft: Draft, hero: Character, rolled: feats.RolledFeat) -> str:
    """The same die, on a column as far from the one rolled as Fighting is from Agility."""
    column = rolled.rank.moved(Rank.of(hero.ability("fighting")) - Rank.of(hero.ability("agility")))
    return effect(draft.rules.table(BATTLE_EFFECTS), "mega-dodge", rolled.color_on(draft, column))


def evasion_result(draft: Draft, hero: Character, color: Color, foe: Character | None) -> str:
    column = "evade"
    if draft.rules.applies(EVADE_AS_DODGE):
        column = "dodge"
    elif (
        foe
        and draft.rules.is_on(GLANCING_BLOW)
        and is_far_stronger(foe.ability("strength"), hero.ability("strength"))
    ):
        draft.rules.applies(GLANCING_BLOW)
        column = "glancing-blow"
    return effect(draft.rules.table(BATTLE_EFFECTS), column, color)


def win_edge(hero: Character, foe: Character, result: str) -> None:
    if result.startswith("evasion-"):
        hero.set(EDGE[foe.stream], Edge(columns_in(result), EDGES["opening", None], THROUGH_NEXT_TURN))
