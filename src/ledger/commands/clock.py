"""Game time passing."""

import re
from typing import Any, Self

from ledger.aggregates import roster
from ledger.aggregates.encounter import (
    CLOCK,
    FIGHT_BEGAN,
    MENDING,
    ORDER,
    TICKING,
    TURN,
    TURNS_PER_DAY,
    TURNS_PER_HOUR,
    TURNS_PER_WEEK,
    TimePassed,
    duration,
)
from ledger.commands import conditions
from ledger.commands.draft import Draft
from ledger.commands.games import game_of
from ledger.commands.request import Request
from ledger.commands.subject import Character
from ledger.errors import Refusal
from ledger.inputs import Name, Text
from ledger.names import listed, match

_UNITS = {"turns": 1, "minutes": 10, "hours": TURNS_PER_HOUR, "days": TURNS_PER_DAY, "weeks": TURNS_PER_WEEK}
_LONGEST = 520 * TURNS_PER_WEEK


class Next(Request):
    """One turn passes, in or out of a fight."""

    command = "next"
    reworked_unasked = True

    def decide(self, draft: Draft) -> None:
        draft.encounter.add(TURN, 1)
        _pass(draft, 1, "A turn passes.", resting=False, cared_for=set())


class Rest(Request):
    """Time passes, and any fight is over. `span` is like `10t`, `30m`, `2h`, `1d` or `1w`."""

    command = "rest"
    reworked_unasked = True

    span: Name
    care: Text | None = None
    """Those in bed under a doctor's care, who heal faster."""
    let_die: bool = False
    """Without it, a rest in which someone would die is refused."""

    def decide(self, draft: Draft) -> None:
        turns = turns_in(self.span)
        cared_for = {hero.stream for hero in draft.characters(self.care)} if self.care else set()
        draft.encounter.clear(TURN)
        draft.encounter.clear(ORDER)
        draft.encounter.set(FIGHT_BEGAN, draft.number)
        died = _pass(draft, turns, f"Time passes: {duration(turns)}.", resting=True, cared_for=cared_for)
        if died and not self.let_die:
            raise Refusal(
                f"{listed(hero.name for hero in died)} would die in that time. "
                "Save them with `hero aid` first, or add --let-die."
            )

    def amended(self, **changes: Any) -> Self:
        """Deciding it again is not refused for a death: a correction asks about a new one itself."""
        return super().amended(**changes).model_copy(update={"let_die": True})


def turns_in(span: str) -> int:
    text = span.casefold().replace(" ", "")
    parts = re.findall(r"([0-9]+)([a-z]+)", text) if re.fullmatch(r"([0-9]{1,9}[a-z]+)+", text) else []
    turns = sum(int(count) * _UNITS[match(unit, _UNITS, "unit of time")] for count, unit in parts)
    if not 0 < turns <= _LONGEST:
        raise Refusal(
            f"'{span}' is not a span of time up to ten years. Type one like 10t, 30m, 2h, 1d or 1w."
        )
    return turns


def _pass(draft: Draft, turns: int, text: str, *, resting: bool, cared_for: set[str]) -> list[Character]:
    """Gives those who died meanwhile."""
    draft.encounter.add(CLOCK, turns)
    visited = {*draft.encounter.all(TICKING), *(draft.encounter.all(MENDING) if resting else ())}
    draft.record(draft.encounter, TimePassed(text=text, turns=turns))
    heroes = [draft.subject(stream) for stream in sorted(visited, key=roster.order_added)]
    living = [hero for hero in heroes if not hero.has_condition(conditions.DEAD)]
    for hero in heroes:
        if resting:
            conditions.let_go(draft, hero)
        game_of(hero).pass_time(draft, hero, turns, resting=resting, care=hero.stream in cared_for)
    return [hero for hero in living if hero.has_condition(conditions.DEAD)]
