"""What passing pages and rests do to an Icons character. A page is one turn."""

from ledger.aggregates.character import CONDITION, LOST, PENDING, STAMINA, TALLY, UNTIL_ENDED
from ledger.aggregates.encounter import MENDING, TICKING, TURNS_PER_DAY
from ledger.aggregates.events.health import TimeFelt
from ledger.aggregates.fields import Field
from ledger.engine import Character, Draft
from ledger.games.icons.spend import RECOVERED
from ledger.games.icons.stamina import regain, slip_away
from ledger.games.shared import conditions
from ledger.games.shared.conditions import DEAD, DYING, UNCONSCIOUS
from rules.icons import settings

_LOST_STRENGTH = LOST["strength"]
_TURNS_MENDED = TALLY["turns-mended"]


def pass_time(draft: Draft, hero: Character, turns: int, *, resting: bool, care: bool) -> None:
    if care:
        draft.warn("care-does-nothing", hero=hero.stream)
    if resting and (waiting := [check.kind for _, check in sorted(hero.all(PENDING).items())]):
        conditions.drop_pending(hero, lambda _: True)
        draft.record(hero, TimeFelt(effect="checks-lapsed", ended=tuple(waiting)))
    if ended := conditions.expire(hero, turns):
        draft.record(hero, TimeFelt(effect="conditions-ended", ended=tuple(ended)))
    if hero.has_condition(DYING) and not hero.has_condition(DEAD):
        slip_away(draft, hero, turns)
    elif resting and not hero.has_condition(DEAD):
        _regain_strength(draft, hero, turns)
        _come_around(draft, hero)
    forget(draft, hero, *([RECOVERED] if resting else []))
    _stop_visits(draft, hero, resting=resting)


def _regain_strength(draft: Draft, hero: Character, turns: int) -> None:
    if not (lost := hero.get(_LOST_STRENGTH)):
        return
    period = draft.rules.number(settings.STRENGTH_DAYS) * TURNS_PER_DAY
    levels, toward_next = divmod(hero.get(_TURNS_MENDED) + turns, period)
    if levels >= lost:
        hero.clear(_LOST_STRENGTH, _TURNS_MENDED)
    else:
        if levels:
            hero.add(_LOST_STRENGTH, -levels)
        hero.set(_TURNS_MENDED, toward_next)
    draft.record(hero, TimeFelt(effect="strengthened" if levels else None, levels=min(levels, lost)))


def _come_around(draft: Draft, hero: Character) -> None:
    if hero.has_condition(UNCONSCIOUS) and not hero.at_least(STAMINA, 1):
        stamina = max(1, hero.ability("strength"))
        if draft.rules.word(settings.RECOVERY) == "automatic":
            regain(draft, hero, stamina)
        else:
            draft.warn("out-until-healed", hero=hero.stream, name=hero.name, amount=stamina)


def forget(draft: Draft, hero: Character, *tallies: Field[int]) -> None:
    """Clear these, and record them with whatever else has changed without a word."""
    hero.clear(*filter(hero.has, tallies))
    if hero.changed:
        draft.record(hero, TimeFelt())


def _stop_visits(draft: Draft, hero: Character, *, resting: bool) -> None:
    left = hero.all(CONDITION)
    if DYING not in left and all(turns == UNTIL_ENDED for turns in left.values()):
        draft.encounter.clear(TICKING[hero.stream])
    if resting and (DEAD in left or not (UNCONSCIOUS in left or hero.at_least(_LOST_STRENGTH, 1))):
        draft.encounter.clear(MENDING[hero.stream])
