"""Popularity: its changes, and the FEATs made on it."""

import re

from ledger.aggregates.character import CIVILIAN_POPULARITY, CODE, NPC, ORIGIN, POPULARITY
from ledger.aggregates.dice import Shift
from ledger.aggregates.events.karma import KarmaAwarded, PopularityChanged
from ledger.aggregates.events.rolls import FavorAsked
from ledger.aggregates.fields import Field
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.faserip import feats, purse
from ledger.games.faserip.effects import selectors
from ledger.games.faserip.shifts import asked_shifts
from ledger.names import match
from ledger.requests.popularity import Popularity
from ledger.requests.roll import Roll
from rules.faserip.universal import Demand
from rules.marvel import deeds, settings
from rules.marvel.elements import elements_in
from rules.marvel.house.karma_codes import MAKES_A_NAME
from rules.marvel.house.switches import KARMA_CODES


def _identity(hero: Character, *, civilian: bool) -> Field[int]:
    if civilian and not hero.has(CIVILIAN_POPULARITY):
        raise Refusal("no-civilian-popularity", "{name} has no civilian Popularity.", name=hero.name)
    return CIVILIAN_POPULARITY if civilian else POPULARITY


def popularity(draft: Draft, hero: Character, request: Popularity) -> None:
    score = _identity(hero, civilian=request.civilian)
    if re.fullmatch(r"[+-]?[0-9]{1,6}", request.change):
        deed = deeds.Repute.model_construct(deed="", change=int(request.change))
    else:
        known = {row.deed: row for row in draft.rules.table(deeds.POPULARITY)}
        deed = known[match(request.change, known, "Popularity deed", code="unknown-deed")]
    event = PopularityChanged(deed=deed.deed or None, label=deed.label or None)
    if deed.percent is not None:
        hero.scale(score, deed.percent)
    else:
        change, limit = _as_it_falls_on(draft, hero, deed.deed, deed.change or 0)
        hero.add(score, change)
        event = event.model_copy(update={"limit": limit, "usual": deed.change} if limit else {})
    draft.record(hero, event)


def _as_it_falls_on(draft: Draft, hero: Character, deed: str, change: int) -> tuple[int, str | None]:
    """The change for this hero, and what limited it."""
    if (change > 0 or deed in MAKES_A_NAME) and hero.get(CODE) and draft.rules.applies(KARMA_CODES):
        return int(deed in (*MAKES_A_NAME, "")), "code"
    if hero.get(ORIGIN) != "mutant":
        return change, None
    slower = deeds.for_a_mutant(change, slower_losses=draft.rules.word(settings.MUTANT_LOSSES) == "slower")
    return slower, "mutant" if slower != change else None


def ask_a_favor(draft: Draft, hero: Character, request: Roll) -> None:
    if request.vs:
        raise Refusal("favor-has-no-intensity", "A Popularity FEAT has no intensity.")
    score = _identity(hero, civilian=request.civilian)
    disposition = match(request.disposition or "friendly", deeds.DISPOSITIONS, "disposition")
    favors = dict.fromkeys(match(typed, deeds.FAVORS, "kind of favor") for typed in request.favors)
    needs, is_feared = Demand(deeds.DISPOSITIONS.index(disposition) + 1), not hero.at_least(score, 0)
    if is_feared and needs != Demand.IMPOSSIBLE:
        needs = Demand.YELLOW
    shifts = asked_shifts(draft, hero, request) + [
        Shift(deeds.FAVORS[favor], "favor", favor)
        for favor in favors
        if not is_feared or deeds.FAVORS[favor] > 0
    ]
    feat = feats.Feat(
        "popularity",
        abs(hero.peek(score)),
        shifts,
        needs,
        anyway=request.anyway,
        selectors=selectors("popularity", *elements_in(request.purpose)),
    )
    rolled = feats.throw(draft, hero, feat)
    feats.record(
        draft, hero, rolled, FavorAsked(roll=rolled.as_roll(), disposition=disposition, feared=is_feared)
    )
    if is_feared and not hero.get(NPC):
        purse.award(draft, hero, KarmaAwarded(amount=hero.get(score), cause="infamy"))
