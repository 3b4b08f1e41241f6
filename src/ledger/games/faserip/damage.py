"""A blow landing: protection, soaking, the loss of Health, and every check that follows."""

from ledger.aggregates.character import HEALTH, MENTAL_DAMAGE, SYSTEM, PendingCheck
from ledger.aggregates.events.health import DamageTaken
from ledger.engine import Character, Draft
from ledger.games import common_game, in_play
from ledger.games.faserip import clocks, falling, hit_checks, mind, soak
from ledger.games.faserip.calling import call_for, tell
from ledger.games.faserip.check import RESOLVERS
from ledger.games.faserip.feats import require_switch
from ledger.games.faserip.protection import Blow, Cover, cover_against
from ledger.games.shared import conditions
from rules.marvel.house.soak import FREE_UP_TO
from rules.marvel.house.switches import NEGATIVE_HEALTH, SOAK
from rules.marvel.life import RECOVERY_TURNS


def shield_named(draft: Draft, hero: Character, typed: str | None) -> Character | None:
    if typed is None:
        return None
    projector = in_play(draft.character(typed))
    common_game([hero, projector], "share a force field")
    return projector


def means_to_soak(draft: Draft, *, asked: bool, points: int | None) -> bool:
    if asked or points is not None:
        require_switch(draft, SOAK)
    return asked or points is not None


def land(draft: Draft, hero: Character, blow: Blow) -> int:
    """Returns how much of the blow protection absorbed."""
    cover = cover_against(draft, hero, blow)
    absorbed = min(blow.amount, cover.total)
    soaked = 0
    if blow.soak and blow.amount > absorbed and blow.harm != "mental" and draft.rules.applies(SOAK):
        soaked = soak.absorb(draft, hero, blow.amount - absorbed, blow.color, blow.soak_points)
    taken = blow.amount - absorbed - soaked
    on_the_mind = blow.harm == "mental" and mind.has_a_track(draft, hero)
    goes_negative = bool(taken) and not on_the_mind and _may_go_negative(draft, hero, taken)
    was_down = bool(taken) and not on_the_mind and falling.is_down(hero, taken)
    if taken:
        _wound(draft, hero, taken, on_the_mind=on_the_mind, floor=None if goes_negative else 0)
    _record(draft, hero, blow, cover, soaked)
    if cover.overloaded:
        _overload(draft, cover.overloaded, hero, blow)
    if soaked > FREE_UP_TO:
        call_for(
            draft, hero, PendingCheck("soak", strength=soaked, surprised=blow.surprised), soak.pay_the_price
        )

    falls = bool(taken) and not on_the_mind and not hero.at_least(HEALTH, 1)
    # At 0 Health there is a Kill check anyway, and one is enough.
    checked_anyway = falls and not was_down and not goes_negative
    if (effect := _effect(blow, cover, taken)) and not (effect.kind == "kill" and checked_anyway):
        call_for(draft, hero, effect, RESOLVERS[effect.kind])
    if hero.has_condition(conditions.DEAD):
        return absorbed
    if on_the_mind and taken:
        mind.after_mental_damage(draft, hero)
    elif falls:
        falling.fall(draft, hero, blow, taken, was_down=was_down, goes_negative=goes_negative)
    return absorbed


def _may_go_negative(draft: Draft, hero: Character, taken: int) -> bool:
    return (
        not hero.at_least(HEALTH, taken + 1)
        and hero.get(SYSTEM) != "uh"
        and draft.rules.applies(NEGATIVE_HEALTH)
    )


def _wound(draft: Draft, hero: Character, taken: int, *, on_the_mind: bool, floor: int | None) -> None:
    conditions.mend(draft, hero)
    if on_the_mind:
        hero.add(MENTAL_DAMAGE, taken)
        hero.clear(clocks.TURNS_CALM)
        return
    hero.add(HEALTH, -taken, floor=floor)
    hero.set(clocks.RECOVERY_DUE, RECOVERY_TURNS)
    hero.clear(clocks.TURNS_HEALING)
    conditions.watch(draft, hero)


def _record(draft: Draft, hero: Character, blow: Blow, cover: Cover, soaked: int) -> None:
    taken = max(0, blow.amount - cover.total) - soaked
    layers = {**cover.layers, **({"soaked": soaked} if soaked else {})}
    less = ", ".join(f"{number:,} {name}" for name, number in layers.items())
    detail = "; ".join(filter(None, [blow.note, less and f"{blow.amount:,} less {less}"]))
    kind = "" if blow.harm == "physical" else f"{blow.harm} "
    text = f"{hero.name} takes {taken:,} {kind}damage." if taken else f"{hero.name} takes no damage."
    event = DamageTaken(
        text=text, detail=detail or None, amount=taken, absorbed=blow.amount - taken, kind=blow.harm
    )
    draft.record(hero, event)


def _overload(draft: Draft, owner: Character, target: Character, blow: Blow) -> None:
    conditions.begin(draft, owner, conditions.FIELD_DOWN, 1)
    tell(draft, owner, "loses their force field for the turn")
    if owner is not target:
        call_for(draft, owner, PendingCheck("feedback", strength=blow.amount), RESOLVERS["feedback"])


def _effect(blow: Blow, cover: Cover, taken: int) -> PendingCheck | None:
    """A tie with protection still calls for the check."""
    if blow.effect is None or not blow.amount:
        return None
    if blow.amount < cover.total and (cover.is_field or not blow.finds_weak_spot):
        return None
    return (
        blow.effect._replace(subject=hit_checks.ABSORBED)
        if blow.effect.kind == "slam" and not taken
        else blow.effect
    )
