"""The chances of a roll."""

from rich.text import Text

from ledger.cli.output import COLORS, draw, say, table
from ledger.reports.odds import Odds


def print_odds(report: Odds) -> None:
    shifts = ", ".join(f"{shift['columns']:+} {shift['why']}" for shift in report["shifts"])
    column = f" on {report['rank']}" if "rank" in report else ""
    say((f"{report['name']}: {report['trait']}{column}", "bold"), f" ({shifts})" * bool(shifts))
    if "outcomes" in report:
        grid = table("Outcome", "Chance", right=["Chance"])
        for outcome, chance in report["outcomes"].items():
            grid.add_row(outcome, f"{chance}%")
    else:
        numbers = ("Chance", "From", "Karma, on average", "At worst")
        grid = table("Color", *numbers, right=numbers)
        percents = report["white"], report["green"], report["yellow"], report["red"]
        for (color, style), percent in zip(COLORS.items(), percents, strict=True):
            price = report["karma"].get(color)
            costs = (str(price["from"]), f"{price['average']:.1f}", str(price["most"])) if price else ()
            grid.add_row(Text(color, style), f"{percent}%", *costs)
    draw(grid)
    needs = f"Needs {report['needed']}. " if report.get("needed") in COLORS else ""
    say(f"{needs}Chance of success: {report['success']}%.")
