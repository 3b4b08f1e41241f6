"""Turning an attack that has not missed into a blow."""

from typing import NamedTuple

from ledger.aggregates.character import EQUIPMENT, PendingCheck
from ledger.aggregates.events.sheets import SheetEdited
from ledger.engine import Character, Draft
from ledger.games.faserip import feats, hit_checks, holds
from ledger.games.faserip.arms import Arms
from ledger.games.faserip.calling import call_for
from ledger.games.faserip.damage import land, shield_named
from ledger.games.faserip.guard import Guard
from ledger.games.faserip.protection import Blow, body_armor, dice_for, thrown_for
from ledger.games.faserip.shifts import has_talent
from ledger.games.shared import conditions
from ledger.names import same
from ledger.requests.attack import Attack
from rules.faserip.ranks import Rank
from rules.faserip.universal import Color, demand
from rules.marvel import battle, settings, talents
from rules.marvel.house.arithmetic import lowered
from rules.marvel.house.switches import BULLSEYE_MAX, EDGED_VS_ARMOR


class Swing(NamedTuple):
    """An attack as it was declared."""

    hero: Character
    request: Attack
    arms: Arms
    damage: int
    situations: tuple[str, ...]
    soaks: bool
    is_multiple_blast: bool = False

    @property
    def surprises(self) -> bool:
        return any(word in battle.SURPRISES for word in self.situations)


def strike(draft: Draft, swing: Swing, target: Character, guard: Guard, color: Color, result: str) -> None:
    hero, request, arms = swing.hero, swing.request, swing.arms
    if arms.kind.name in holds.WRESTLING_ATTACKS:
        holds.wrestle(draft, swing, target, result)
        if result != "hold" or not swing.damage:
            return
    if arms.stun is not None and not swing.damage:
        check = PendingCheck("stunning", strength=arms.stun.standard, surprised=swing.surprises)
        call_for(draft, target, check, hit_checks.resist_stunning)
        return
    pierces = "edged" in arms.kind.name and _cuts_through(draft, swing, target)
    amount, note = _amount(draft, swing, guard, result)
    lethal = arms.kind.lethal or (
        arms.kind.name == "throwing-edged" and draft.rules.word(settings.THROWN_LETHAL) == "yes"
    )
    blow = Blow(
        amount,
        arms.kind.harm,
        color,
        effect=_check(draft, swing, target, result, lethal=lethal),
        lethal=lethal and result != "bullseye",
        surprised=swing.surprises,
        element=arms.element,
        direct=result == "hold" and draft.rules.word(settings.HOLD_ARMOR) == "no",
        pierces=pierces,
        finds_weak_spot=result != "kill"
        and "studied" in swing.situations
        and has_talent(hero, talents.MARTIAL_ARTS_D),
        block=guard.armor,
        shielded_by=shield_named(draft, target, request.shielded_by),
        soak=swing.soaks,
        soak_points=request.soak_points,
        note=note,
    )
    absorbed = land(draft, target, blow)
    if arms.kind.reach == "charge" and absorbed:
        _rebound(draft, hero, absorbed, was_stopped=absorbed == amount)


def _rebound(draft: Draft, charger: Character, absorbed: int, *, was_stopped: bool) -> None:
    rebounds = was_stopped or draft.rules.word(settings.REBOUND) == "absorbed"
    if rebounds and not charger.has_condition(conditions.DEAD):
        land(draft, charger, Blow(absorbed, note="the charge rebounds"))


def _amount(draft: Draft, swing: Swing, guard: Guard, result: str) -> tuple[int, str | None]:
    fixed = lowered(swing.damage, guard.ranks_off)
    notes = [f"{swing.damage} lowered {guard.ranks_off} ranks"] if guard.ranks_off > 0 else []
    dice = dice_for(draft, fixed)
    if dice and result == "bullseye" and draft.rules.applies(BULLSEYE_MAX):
        amount = dice.most
    else:
        amount = thrown_for(draft, swing.hero, fixed, "damage")
    if dice:
        notes.append(f"{dice.dice}d{dice.sides}{f'+{dice.plus}' * bool(dice.plus)} gives {amount}")
    if (pull := swing.request.pull) is not None:
        # A charger can hold back their own weight, but not their speed.
        momentum = 2 * (swing.request.range or 1) if swing.arms.kind.reach == "charge" else 0
        amount = min(amount, max(pull, momentum))
        notes.append("pulled")
    return amount, ", ".join(notes) or None


def _check(
    draft: Draft, swing: Swing, target: Character, result: str, *, lethal: bool
) -> PendingCheck | None:
    if result not in battle.CHECKED:
        return None
    hero, kind = swing.hero, swing.arms.kind
    if kind.harm == "mental":
        name = "mental kill" if result == "kill" else result
        return PendingCheck(name, lethal, surprised=swing.surprises, subject=hit_checks.MENTAL)
    if kind.name == "blunt" and draft.rules.word(settings.STRENGTH_TO_SLAM) == "yes":
        is_weaker = Rank.of(hero.ability("strength")) < Rank.of(target.ability("endurance"))
        if is_weaker and result != "kill" and not has_talent(hero, talents.MARTIAL_ARTS_A):
            return None
    force = swing.damage if kind.reach == "ranged" or swing.arms.power else hero.ability("strength")
    return PendingCheck(result, lethal, force if result == "slam" else 0, swing.surprises)


def _cuts_through(draft: Draft, swing: Swing, target: Character) -> bool:
    """The `edged-vs-armor` house rule."""
    hero, arms = swing.hero, swing.arms
    if not (armor := body_armor(target)) or not draft.rules.applies(EDGED_VS_ARMOR):
        return False
    if arms.material is None:
        draft.warn(
            "The edge's material is not known, so it can't cut through armor. Give --with or --material."
        )
        return False
    edge = arms.name or "the edge"
    needs = demand(Rank.of(arms.material), Rank.of(armor))
    cuts = feats.attempt(draft, hero, feats.Feat("cutting", arms.material, of=edge, needs=needs)).success
    if Rank.of(armor) > Rank.of(arms.material):
        _risk_breaking(draft, hero, arms.name, arms.material)
    return cuts


def _risk_breaking(draft: Draft, hero: Character, weapon: str, material: int) -> None:
    if feats.attempt(draft, hero, feats.Feat("breaking", material, of=weapon or "the edge")).success:
        return
    if owned := same(weapon, hero.all(EQUIPMENT)):
        hero.clear(EQUIPMENT[owned])
    draft.record(hero, SheetEdited(text=f"{hero.name}'s {weapon or 'blade'} breaks."))
