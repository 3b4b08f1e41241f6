"""How a defense that was rolled earlier in the turn answers one attack."""

from typing import NamedTuple

from ledger.aggregates.character import DEFENSE, Defense
from ledger.aggregates.dice import Cause, Shift
from ledger.aggregates.events.attacks import Answer, DefenseUsed
from ledger.engine import Character, Draft
from ledger.games.faserip.arms import Arms
from ledger.games.faserip.defend import AGILITY_TO_CATCH, evasion_result, win_edge
from rules.faserip.ranks import Rank
from rules.faserip.universal import Color
from rules.marvel.battle import columns_in
from rules.marvel.house.switches import DODGE_DAMAGE, EVADE_AS_DODGE, MEGA_DODGE, WRESTLING


class Guard(NamedTuple):
    shift: Shift | None = None
    least: Color = Color.WHITE
    colors_off: int = 0
    ranks_off: int = 0
    """Off the damage."""
    armor: int = 0
    answer: Answer | None = None

    def reads(self, color: Color) -> Color:
        return Color(max(self.least, min(Color.RED, color - self.colors_off)))


def guard_of(draft: Draft, target: Character, attacker: Character, arms: Arms, *, surprised: bool) -> Guard:
    if surprised or arms.kind.reach == "mind" or arms.kind.name == "escaping":
        return Guard()
    is_house_grapple = arms.kind.name == "grappling" and draft.rules.is_on(WRESTLING)
    defenses = target.all(DEFENSE)
    for key, defense in sorted(defenses.items(), key=lambda each: each[1].against != attacker.stream):
        if defense.kind == "mega-dodge":
            draft.rules.applies(MEGA_DODGE)
            result = defense.up_close if arms.kind.reach == "melee" else defense.result
            return Guard(colors_off=-columns_in(result), answer="mega-dodge")
        if defense.kind == "dodge" and (arms.kind.reach != "melee" or is_house_grapple):
            return _dodged(draft, defense.result, "dodge", target)
        if defense.kind == "block" and arms.kind.blockable:
            return Guard(armor=defense.armor)
        if defense.kind == "catch" and _can_catch(target, arms):
            return _caught(draft, target, attacker, key, defense)
        is_evadable = arms.kind.reach == "melee" and not is_house_grapple
        if defense.kind == "evade" and is_evadable and defense.against in ("", attacker.stream):
            return _evaded(draft, target, attacker, key, defense)
    return Guard()


def _dodged(draft: Draft, result: str, cause: Cause, target: Character) -> Guard:
    if not (columns := columns_in(result)):
        return Guard()
    return Guard(
        Shift(columns, cause, target.stream), ranks_off=-columns if draft.rules.applies(DODGE_DAMAGE) else 0
    )


def _evaded(draft: Draft, target: Character, attacker: Character, key: str, defense: Defense) -> Guard:
    if not defense.against:
        target.set(DEFENSE[key], defense._replace(against=attacker.stream))
        draft.record(target, DefenseUsed(how="evading", attacker=attacker.stream))
    result = evasion_result(draft, target, Color[defense.color.upper()], attacker)
    if not defense.against and result.startswith("evasion-"):
        win_edge(target, attacker, result)
        draft.record(target, DefenseUsed(how="opening", attacker=attacker.stream))
    if draft.rules.is_on(EVADE_AS_DODGE):
        return _dodged(draft, result, "evasion", target)
    if result == "auto-hit":
        return Guard(least=Color.GREEN, answer="failed-evasion")
    if result.startswith("evasion"):
        return Guard(colors_off=len(Color), answer="evaded")
    return Guard(ranks_off=-columns_in(result), answer="glancing-blow")


def _can_catch(target: Character, arms: Arms) -> bool:
    if arms.kind.reach != "thrown" and arms.kind.name != "shooting":
        return False
    thing = "thrown" if arms.kind.reach == "thrown" else "arrow" if "bow" in arms.tags else "bullet"
    return Rank.of(target.ability("agility")) >= AGILITY_TO_CATCH[thing]


def _caught(draft: Draft, target: Character, attacker: Character, key: str, defense: Defense) -> Guard:
    target.clear(DEFENSE[key])
    draft.record(target, DefenseUsed(how="catching", attacker=attacker.stream))
    if defense.result == "auto-hit":
        return Guard(least=Color.GREEN, answer="failed-catch")
    if defense.result == "miss":
        return Guard(Shift(1, "missed-catch"))
    return Guard(colors_off=len(Color), answer="caught" if defense.result == "catch" else "caught-damaged")
