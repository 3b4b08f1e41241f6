"""What a test's effect comes to. Open Game Content, usable only under OGL.txt."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, TypeAlias, get_args

from rules import RuleError
from rules.tables import Key, Row, Table, Whole, has_all, unique

Outcome: TypeAlias = Literal["failure", "moderate", "major", "massive"]
OUTCOMES_IN_ORDER: tuple[Outcome, ...] = get_args(Outcome)
SUCCESSES = OUTCOMES_IN_ORDER[1:]


class Band(Row):
    outcome: Key
    lowest_effect: Whole


def _rises(rows: Sequence[tuple[int, Band]]) -> None:
    for line, band in rows:
        if band.outcome not in SUCCESSES:
            raise RuleError(
                "not-an-outcome",
                "Row {line}: the outcomes are {known}. Anything less fails.",
                line=line,
                known=", ".join(SUCCESSES),
            )
    in_order = sorted(rows, key=lambda row: SUCCESSES.index(row[1].outcome))
    for (_, lower), (line, higher) in pairwise(in_order):
        if higher.lowest_effect <= lower.lowest_effect:
            raise RuleError(
                "outcomes-out-of-order",
                "Row {line}: {higher} must begin above {lower}.",
                line=line,
                higher=higher.outcome,
                lower=lower.outcome,
            )


OUTCOMES = Table(
    "icons-outcomes",
    "Icons: the lowest effect of each degree of success",
    "Reviews of the first edition; the later edition keeps the edges at 3 and 5.",
    "icons",
    Band,
    (unique("outcome"), has_all("outcome", SUCCESSES), _rises),
)


def lowest_effect(bands: Sequence[Band], outcome: str) -> int:
    return next(band.lowest_effect for band in bands if band.outcome == outcome)


def outcome_of(bands: Sequence[Band], effect: int) -> Outcome:
    return next((each for each in reversed(SUCCESSES) if effect >= lowest_effect(bands, each)), "failure")


def outcome_against(bands: Sequence[Band], defense_effect: int) -> Outcome:
    """What an attacker gets from a hero's defense: it hits by as much as the defense fails."""
    if outcome_of(bands, defense_effect) != "failure":
        return "failure"
    return outcome_of(bands, max(-defense_effect, lowest_effect(bands, "moderate")))
