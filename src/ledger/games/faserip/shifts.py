"""The shifts that a character brings to a roll. A roll keeps its column, so these are not relied on."""

from collections.abc import Collection, Iterable

from ledger.aggregates.character import CONDITION, DEFENSE, TALENT
from ledger.aggregates.dice import Shift
from ledger.engine import Character, Draft
from ledger.games import game_of
from ledger.games.shared import conditions as state
from ledger.names import match, same
from ledger.requests.roll import Rolling
from rules.marvel.house.switches import WRESTLING
from rules.marvel.talents import TALENT_SHIFTS, is_talent, shifts_from, talents_in

_ON_EVERY_FEAT = {state.REELING: -2, state.DISORIENTATED: -3}
_ON_ACTIONS = {state.IMPAIRED: -2, state.FIGHTING_ON: -2, state.OFF_BALANCE: -2, state.CHANGED_ACTION: -1}
_DODGING = -2


def check_shifts(hero: Character) -> list[Shift]:
    """For a roll that is forced on someone."""
    return _of_conditions(hero, _ON_EVERY_FEAT)


def action_shifts(
    draft: Draft,
    hero: Character,
    judged: int = 0,
    talents: Iterable[str] = (),
    occasion: Collection[str] = (),
) -> list[Shift]:
    """For something that a character does. `occasion` holds the words by which talents apply unasked."""
    shifts = [
        *([Shift(judged, "judge")] if judged else ()),
        *talent_shifts(draft, hero, talents, occasion),
        *_of_conditions(hero, _ON_EVERY_FEAT | _ON_ACTIONS),
        *(() if "escaping" in occasion else _of_holds(draft, hero, attacking="attack" in occasion)),
    ]
    if "defense" not in occasion and hero.peek(DEFENSE["dodge"]).kind:
        shifts.append(Shift(_DODGING, "dodging"))
    return shifts


def asked_shifts(draft: Draft, hero: Character, request: Rolling) -> list[Shift]:
    """The Judge's own shift, and talents."""
    judged = [Shift(request.shift, "judge")] if request.shift else []
    return judged + talent_shifts(draft, hero, request.talents, ())


def talent_shifts(
    draft: Draft, hero: Character, named: Iterable[str], occasion: Collection[str]
) -> list[Shift]:
    held, has_levels = hero.peek_all(TALENT), game_of(hero).highest_levels["talent"] > 1
    bonuses = {
        talent: (level - 1) * has_levels for name, level in held.items() for talent in talents_in(name)
    }
    wanted = [
        talent
        for typed in named
        for talent in talents_in(same(typed, bonuses) or match(typed, held, f"talent of {hero.name}"))
    ]
    counted = shifts_from(draft.rules.table(TALENT_SHIFTS), bonuses, wanted, occasion) if held else ()
    return [Shift(columns, "talent", name) for name, columns in counted]


def talents_called(hero: Character, talent: str) -> list[str]:
    """The names on a sheet that are this talent, with or without a subject. They are not relied on."""
    return [name for name in hero.peek_all(TALENT) if is_talent(name, talent)]


def has_talent(hero: Character, talent: str) -> bool:
    """Relied on, for a talent that changes a result or a price."""
    named = talents_called(hero, talent)
    return hero.has(TALENT[named[0] if named else talent])


def _of_conditions(hero: Character, shifts: dict[str, int]) -> list[Shift]:
    return [Shift(shifts[name], "condition", name) for name in hero.peek_all(CONDITION) if name in shifts]


def _of_holds(draft: Draft, hero: Character, *, attacking: bool) -> list[Shift]:
    held = hero.peek_all(CONDITION)
    if state.LOCKED in held:
        return _of_conditions(hero, {state.LOCKED: -2})
    if state.PARTIAL_HOLD in held and draft.rules.applies(WRESTLING):
        return _of_conditions(hero, {state.PARTIAL_HOLD: -1} if attacking else {})
    return _of_conditions(hero, {state.PARTIAL_HOLD: -2})
