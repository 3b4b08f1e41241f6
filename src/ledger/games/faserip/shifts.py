"""The shifts that a character brings to a roll. A roll keeps its column, so these are not relied on."""

from collections.abc import Collection, Iterable, Iterator

from ledger.aggregates.character import CONDITION, DEFENSE, SYSTEM, TALENT
from ledger.aggregates.dice import Shift
from ledger.engine import Character, Draft
from ledger.games.shared import conditions as state
from ledger.names import match, same
from ledger.requests.roll import Rolling
from rules.marvel.house.switches import WRESTLING
from rules.marvel.talents import TALENT_SHIFTS, is_talent, shift_of, talents_in

_ON_EVERY_FEAT = {state.REELING: -2, state.DISORIENTATED: -3}
_ON_ACTIONS = {state.IMPAIRED: -2, state.FIGHTING_ON: -2, state.OFF_BALANCE: -2, state.CHANGED_ACTION: -1}
_DODGING = -2


def check_shifts(hero: Character) -> list[Shift]:
    """For a roll that is forced on someone."""
    return _of_conditions(hero, _ON_EVERY_FEAT)


def action_shifts(
    draft: Draft, hero: Character, request: Rolling, occasion: Collection[str] = ()
) -> list[Shift]:
    """For something that a character does. `occasion` holds the words by which talents apply unasked."""
    dodging = [Shift(_DODGING, "dodging")] if hero.peek(DEFENSE["dodge"]).kind else []
    return [
        *asked_shifts(draft, hero, request, occasion),
        *_of_conditions(hero, _ON_EVERY_FEAT | _ON_ACTIONS),
        *(() if "escaping" in occasion else _of_holds(draft, hero, attacking="attack" in occasion)),
        *(() if "defense" in occasion else dodging),
    ]


def asked_shifts(
    draft: Draft, hero: Character, request: Rolling, occasion: Collection[str] = ()
) -> list[Shift]:
    """The Judge's own shift, and talents."""
    judged = [Shift(request.shift, "judge")] if request.shift else []
    return judged + talent_shifts(draft, hero, request.talents, occasion)


def talent_shifts(
    draft: Draft, hero: Character, named: Iterable[str], occasion: Collection[str]
) -> list[Shift]:
    held = hero.peek_all(TALENT)
    levels = {talent: level for name, level in held.items() for talent in talents_in(name)}
    wanted = [
        talent
        for typed in named
        for talent in talents_in(same(typed, levels) or match(typed, held, f"talent of {hero.name}"))
    ]
    if not levels:
        return []
    table = draft.rules.table(TALENT_SHIFTS)
    stacking, rivals = list[Shift](), list[Shift]()
    for name, level in levels.items():
        row = shift_of(table, name)
        if row.columns and (name in wanted or any(word in occasion for word in row.applies_to.split())):
            columns = row.columns + (level - 1 if hero.peek(SYSTEM) == "uh" else 0)
            (stacking if row.stacks else rivals).append(Shift(columns, "talent", name))
    return [*sorted(rivals, key=lambda shift: -shift.columns)[:1], *stacking]


def talents_called(hero: Character, talent: str) -> list[str]:
    """The names on a sheet that are this talent, with or without a subject. They are not relied on."""
    return [name for name in hero.peek_all(TALENT) if is_talent(name, talent)]


def has_talent(hero: Character, talent: str) -> bool:
    """Relied on, for a talent that changes a result or a price."""
    named = talents_called(hero, talent)
    return hero.has(TALENT[named[0] if named else talent])


def _of_conditions(hero: Character, shifts: dict[str, int]) -> list[Shift]:
    return [Shift(shifts[name], "condition", name) for name in hero.peek_all(CONDITION) if name in shifts]


def _of_holds(draft: Draft, hero: Character, *, attacking: bool) -> Iterator[Shift]:
    held = hero.peek_all(CONDITION)
    if state.LOCKED in held:
        yield Shift(-2, "condition", state.LOCKED)
    elif state.PARTIAL_HOLD in held and not draft.rules.applies(WRESTLING):
        yield Shift(-2, "condition", state.PARTIAL_HOLD)
    elif state.PARTIAL_HOLD in held and attacking:
        yield Shift(-1, "condition", state.PARTIAL_HOLD)
