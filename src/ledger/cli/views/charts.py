"""Charts drawn in block characters."""

from collections.abc import Sequence

from rich.text import Text

from ledger.reports.plotting import Scale, Timeline, sampled
from ledger.reports.progression import Progress

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_FEWEST_ROWS = 6


def balance_chart(progression: Progress, scale: Scale, timeline: Timeline, width: int) -> Text:
    """A balance over time, with a mark along the bottom where each session begins."""
    margin = max(len(f"{tick:,}") for tick in scale.ticks)
    columns = max(2, width - margin - 2)
    rows_a_step = -(-_FEWEST_ROWS // (len(scale.ticks) - 1))
    rows = rows_a_step * (len(scale.ticks) - 1)
    heights = [
        0 if balance is None else max(balance > scale.low, round(scale.share(balance) * rows * 8))
        for balance in sampled(timeline.points(progression), columns)
    ]
    chart = Text(no_wrap=True)
    for row in reversed(range(rows)):
        steps, between = divmod(row + 1, rows_a_step)
        chart.append(f"{'':{margin}} │" if between else f"{scale.ticks[steps]:>{margin},} ┤", "dim")
        chart.append("".join(_EIGHTHS[max(0, min(8, height - row * 8))] for height in heights) + "\n", "cyan")
    axis, labels = _session_marks(timeline, columns)
    chart.append(f"{scale.low:>{margin},} └{axis}", "dim")
    if labels:
        chart.append(f"\n{'':{margin + 2}}{labels}", "dim")
    return chart


def _session_marks(timeline: Timeline, columns: int) -> tuple[str, str]:
    """The bottom axis, and under it the number of each session for which there is room."""
    axis, labels = ["─"] * columns, ""
    for number, across in timeline.sessions.items():
        column, label = int(across * columns), f"S{number}"
        if len(labels) <= column <= columns - len(label):
            axis[column] = "┬"
            labels = f"{labels:{column}}{label} "
    return "".join(axis), labels.rstrip()


def sparkline(numbers: Sequence[int | None], width: int) -> str:
    """A block for each number, from the least to the greatest, thinned evenly if there are too many."""
    if len(numbers) > width:
        numbers = [numbers[round(at * (len(numbers) - 1) / (width - 1))] for at in range(width)]
    known = [number for number in numbers if number is not None]
    least, spread = min(known, default=0), max(known, default=0) - min(known, default=0)
    blocks = (0 if each is None else 1 + round(7 * (each - least) / (spread or 1)) for each in numbers)
    return "".join(_EIGHTHS[block] for block in blocks)
