"""Popularity: its changes, and the FEATs made on it."""

import re

from ledger.aggregates.character import CIVILIAN_POPULARITY, CODE, NPC, ORIGIN, POPULARITY
from ledger.aggregates.dice import Shift
from ledger.aggregates.events.karma import Deed, KarmaAwarded, PopularityChanged
from ledger.aggregates.events.rolls import FavorAsked
from ledger.aggregates.fields import Field
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.faserip import feats, purse
from ledger.games.faserip.shifts import asked_shifts
from ledger.names import match
from ledger.requests.popularity import Popularity
from ledger.requests.roll import Roll
from rules.faserip.universal import Demand
from rules.marvel import deeds, settings
from rules.marvel.house.karma_codes import MAKES_A_NAME
from rules.marvel.house.switches import KARMA_CODES


def _identity(hero: Character, *, civilian: bool) -> Field[int]:
    if civilian and not hero.has(CIVILIAN_POPULARITY):
        raise Refusal(
            f"{hero.name} has no civilian Popularity. `hero adjust NAME civilian-popularity N` gives one."
        )
    return CIVILIAN_POPULARITY if civilian else POPULARITY


def popularity(draft: Draft, hero: Character, request: Popularity) -> None:
    score = _identity(hero, civilian=request.civilian)
    if re.fullmatch(r"[+-]?[0-9]{1,6}", request.change):
        deed = deeds.Repute.model_construct(deed="", change=int(request.change))
    else:
        known = {row.deed: row for row in draft.rules.table(deeds.POPULARITY)}
        deed = known[match(request.change, known, "Popularity deed", "`hero deeds` lists them.")]
    before, note = hero.peek(score), None
    if deed.percent is not None:
        hero.scale(score, deed.percent)
    else:
        change, note = _as_it_falls_on(draft, hero, deed)
        hero.add(score, change)
    way = "rises" if hero.peek(score) > before else "falls" if hero.peek(score) < before else "is unmoved"
    cause = f" after {deed.label or deed.deed}" if deed.deed else ""
    draft.record(hero, PopularityChanged(text=f"{hero.name}'s {score.label} {way}{cause}.", detail=note))


def _as_it_falls_on(draft: Draft, hero: Character, deed: deeds.Repute) -> tuple[int, str | None]:
    change = deed.change or 0
    if (change > 0 or deed.deed in MAKES_A_NAME) and hero.get(CODE) and draft.rules.applies(KARMA_CODES):
        return int(
            deed.deed in (*MAKES_A_NAME, "")
        ), "only beating criminals in public earns Popularity, 1 at a time"
    if hero.get(ORIGIN) == "mutant":
        slower = deeds.for_a_mutant(
            change, slower_losses=draft.rules.word(settings.MUTANT_LOSSES) == "slower"
        )
        return slower, f"{change:+} is {slower:+} for a mutant" if slower != change else None
    return change, None


def ask_a_favor(draft: Draft, hero: Character, request: Roll) -> None:
    if request.vs:
        raise Refusal("A Popularity FEAT has no intensity. Say who is asked, like --disposition neutral.")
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
    feat = feats.Feat("popularity", abs(hero.peek(score)), shifts, needs, anyway=request.anyway)
    rolled = feats.throw(draft, hero, feat)
    feats.record(
        draft, hero, rolled, FavorAsked(roll=rolled.as_roll(), disposition=disposition, feared=is_feared)
    )
    if is_feared and not hero.get(NPC):
        purse.award(
            draft, hero, KarmaAwarded(amount=hero.get(score), deeds=(Deed(deed="negative-popularity"),))
        )
