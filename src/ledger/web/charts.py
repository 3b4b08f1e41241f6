"""A chart of balances over time, as places from 0 to 100 across and down, for a template to draw in SVG."""

from collections.abc import Sequence
from typing import NamedTuple

from ledger.reports import Report
from ledger.reports.plotting import Scale, Span, balances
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


def chart_of(progressions: dict[Member, Report]) -> Chart:
    """Of characters who share a currency."""
    reports = list(progressions.values())
    scale, span = Scale.holding(balances(reports)), Span.of(reports)
    lines = [
        _line(member, each["timeline"], scale, span)
        for member, each in progressions.items()
        if each["timeline"]
    ]
    ticks = [(_down(scale, tick), tick) for tick in scale.ticks]
    return Chart(reports[0]["currency"], lines, ticks, _marks(reports[0]["sessions"], span), _down(scale, 0))


def _down(scale: Scale, number: int) -> float:
    return round(100 - 100 * scale.share(number), 1)


def _across(span: Span, entry: int) -> float:
    return round(100 * max(0, span.share(entry)), 1)


def _line(member: Member, timeline: Sequence[Report], scale: Scale, span: Span) -> Line:
    """A staircase, since a balance stands until it changes. Changes too close to tell apart are merged."""
    stairs = {_across(span, point["entry"]): _down(scale, point["balance"]) for point in timeline}
    steps = "".join(f"H{across:g}V{down:g}" for across, down in stairs.items())
    path = f"M{min(stairs):g} {_down(scale, timeline[0]['balance']):g}{steps}H100"
    return Line(member, path, min(stairs), stairs[max(stairs)], timeline[-1]["balance"])


def _marks(sessions: Sequence[Report], span: Span) -> list[tuple[float, int]]:
    marks: list[tuple[float, int]] = []
    for session in sessions:
        across = _across(span, session["first"])
        has_room = not marks or across - marks[-1][0] >= _NARROWEST_SESSION
        if session["number"] and has_room and across < 100:
            marks.append((across, session["number"]))
    return marks
