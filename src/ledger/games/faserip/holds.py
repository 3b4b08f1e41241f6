"""Grappling, grabbing and escaping, by the book and under the `wrestling` house rule."""

from ledger.aggregates.character import EDGE, HELD_BY, HOLDING, Edge
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.faserip import clocks, feats
from ledger.games.faserip.calling import tell
from ledger.games.faserip.shifts import has_talent
from ledger.games.faserip.strikes import Swing
from ledger.games.shared import conditions
from ledger.games.shared.conditions import HELD, HOLDS, LOCKED, PARTIAL_HOLD, THROUGH_NEXT_TURN
from rules.faserip.ranks import Rank
from rules.marvel.house.arithmetic import is_far_stronger
from rules.marvel.house.switches import WRESTLING
from rules.marvel.talents import MARTIAL_ARTS_C

WRESTLING_ATTACKS = ("grappling", "grabbing", "escaping")
_CONDITION_FOR = {"partial-hold": PARTIAL_HOLD, "lock": LOCKED, "hold": HELD}
_HOUSE_EDGE = {"partial-hold": 1, "lock": 2}


def before_wrestling(draft: Draft, swing: "Swing", targets: list[Character]) -> None:
    """The limits on a wrestling attack, before its roll."""
    hero, kind = swing.hero, swing.arms.kind.name
    if kind == "grappling" and swing.damage:
        strength = swing.arms.power or hero.ability("strength")
        if swing.damage > (
            Rank.of(strength).shifted(1).standard if has_talent(hero, MARTIAL_ARTS_C) else strength
        ):
            conditions.overrule(draft, Refusal(f"A hold deals no more than {hero.name}'s Strength."))
    if kind == "escaping" and not any(map(hero.has_condition, HOLDS)):
        draft.warn(f"{hero.name} is not in a hold.")
    if kind not in ("grappling", "escaping") or not draft.rules.applies(WRESTLING):
        return
    tries = clocks.GRAPPLES if kind == "grappling" else clocks.ESCAPES
    if hero.has(tries):
        conditions.overrule(draft, Refusal(f"{hero.name} has one try at {kind} a turn, and has had it."))
    hero.set(tries, 1)
    conditions.watch(draft, hero)
    if kind == "escaping" and hero.has_condition(HELD):
        strength = swing.arms.power or hero.ability("strength")
        if any(is_far_stronger(holder.ability("strength"), strength) for holder in targets):
            conditions.overrule(draft, Refusal("A holder four or more ranks stronger can't be escaped."))


def slips_free_easily(draft: Draft, hero: Character) -> bool:
    """Under the house rule, a plain Strength FEAT ends a partial hold."""
    return hero.has_condition(PARTIAL_HOLD) and draft.rules.applies(WRESTLING)


def wrestle(draft: Draft, swing: "Swing", target: Character, result: str) -> None:
    if result in _CONDITION_FOR:
        _hold(draft, swing.hero, target, result)
    elif result in ("escape", "reverse"):
        conditions.end(swing.hero, *HOLDS)
        after = "half a move, and nothing else" if result == "escape" else "may grapple back, or act at -2CS"
        if result == "reverse":
            conditions.begin(draft, swing.hero, conditions.OFF_BALANCE, 1)
        tell(draft, swing.hero, "breaks free", after)
    else:
        _grab(draft, swing, target, result)


def _hold(draft: Draft, hero: Character, target: Character, result: str) -> None:
    hero.set(HOLDING[target.stream], True)
    if result in _HOUSE_EDGE and draft.rules.applies(WRESTLING):
        hero.set(EDGE[target.stream], Edge(_HOUSE_EDGE[result], f"from the {result}", THROUGH_NEXT_TURN))
        conditions.watch(draft, hero)
    tell(draft, hero, f"gets a grip on {target.name}")
    conditions.end(target, *HOLDS)
    conditions.begin(draft, target, _CONDITION_FOR[result])
    target.set(HELD_BY, hero.stream)
    is_pinned = Rank.of(hero.peek_ability("strength")) >= Rank.of(target.peek_ability("strength"))
    tell(draft, target, f"is {_CONDITION_FOR[result].replace('-', ' ')}", "can't move" if is_pinned else None)


def _grab(draft: Draft, swing: "Swing", target: Character, result: str) -> None:
    hero, material = swing.hero, swing.arms.material
    if result == "take" and Rank.of(hero.ability("strength")) < Rank.of(target.ability("strength")):
        tell(draft, target, "is the stronger, and keeps hold of it")
    elif result != "break":
        tell(draft, hero, f"wrests it from {target.name}")
    elif material is None:
        tell(
            draft, hero, f"wrests it from {target.name}, and may break it", "with --material, that is rolled"
        )
    elif feats.attempt(draft, hero, feats.Feat("material", material)).success:
        tell(draft, hero, f"wrests it from {target.name}, and may use it")
    else:
        tell(draft, hero, f"wrests it from {target.name}, and breaks it or sets it off")
