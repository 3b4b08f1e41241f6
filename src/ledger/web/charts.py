"""A chart of balances over time, as places from 0 to 100 across and down, for a template to draw in SVG."""

from collections.abc import Sequence
from typing import NamedTuple

from ledger.reports.plotting import Point, Scale, Timeline, balances
from ledger.reports.progression import Progress
from ledger.web.cards import Member

_NARROWEST_SESSION = 9
"""The share of a phone's width that a session's label needs."""


class Line(NamedTuple):
    member: Member
    path: str
    start: float
    """How far across it begins."""
    end: float
    """How far down it ends."""
    balance: int


class Chart(NamedTuple):
    currency: str
    lines: list[Line]
    ticks: list[tuple[float, int]]
    sessions: list[tuple[float, int]]
    zero: float


def chart_of(progressions: dict[Member, Progress]) -> Chart:
    """Of characters who share a currency."""
    reports = list(progressions.values())
    scale, timeline = Scale.holding(balances(reports)), Timeline(reports)
    lines = [
        _line(member, points, scale)
        for member, each in progressions.items()
        if (points := timeline.points(each))
    ]
    ticks = [(_down(scale, tick), tick) for tick in scale.ticks]
    return Chart(reports[0]["currency"], lines, ticks, _marks(timeline), _down(scale, 0))


def _down(scale: Scale, number: int) -> float:
    return round(100 - 100 * scale.share(number), 1)


def _line(member: Member, points: Sequence[Point], scale: Scale) -> Line:
    """A staircase, since a balance stands until it changes. Changes too close to tell apart are merged."""
    stairs = {round(100 * across, 1): _down(scale, balance) for across, balance in points}
    steps = "".join(f"H{across:g}V{down:g}" for across, down in stairs.items())
    start = min(stairs)
    return Line(
        member, f"M{start:g} {stairs[start]:g}{steps}H100", start, stairs[max(stairs)], points[-1].balance
    )


def _marks(timeline: Timeline) -> list[tuple[float, int]]:
    marks: list[tuple[float, int]] = []
    for number, across in timeline.sessions.items():
        if not marks or 100 * across - marks[-1][0] >= _NARROWEST_SESSION:
            marks.append((round(100 * across, 1), number))
    return marks
