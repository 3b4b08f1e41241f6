"""Luck in a terminal."""

from rich.table import Table
from rich.text import Text

from ledger.cli.output import COLORS, draw, say
from ledger.names import counted
from ledger.reports.luck import ENOUGH_TO_JUDGE, ColorCount, DiceLuck, Luck

_BAR = 24
_RAREST_TOLD = 1000


def print_luck(report: Luck) -> None:
    if not report["characters"]:
        say("There are no player characters yet. `hero generate` makes one.")
    for at, each in enumerate(report["characters"]):
        if at:
            say()
        say((each["name"], "bold"), "" if each["typed"] or each["rolled"] else ": no rolls yet.")
        for label, dice in (("Typed dice", each["typed"]), ("Rolled by the ledger", each["rolled"])):
            if dice:
                _print_dice(label, dice)
        if each["undone"]:
            say((f"Left out: {counted(each['undone'], 'roll')} undone.", "dim"), indent=2)


def _print_dice(label: str, dice: DiceLuck) -> None:
    rolls = f"{counted(dice['rolls'], 'roll')} of {dice['dice']}"
    average = f"average {dice['average']:.1f} (fair: {dice['expected']:g})"
    say((f"{label}: ", "cyan"), f"{rolls}, {average}", indent=2)
    if dice["colors"]:
        draw(_colors(dice["colors"]))
    say((_verdict(dice), "italic"), indent=4)


def _colors(colors: dict[str, ColorCount]) -> Table:
    most = max(max(each["seen"], each["expected"]) for each in colors.values())
    grid = Table.grid(padding=(0, 1))
    for at in range(5):
        grid.add_column(justify="right" if at == 2 else "left")
    for color, each in colors.items():
        full = round(_BAR * each["seen"] / most)
        cells = ["█"] * full + [" "] * (_BAR + 1 - full)
        cells[round(_BAR * each["expected"] / most)] = "│"
        expected = Text(f"│ expected {each['expected']:,.1f}", "dim")
        grid.add_row("   ", Text(f"{color:<6}", COLORS[color]), f"{each['seen']:,}", "".join(cells), expected)
    return grid


def _verdict(dice: DiceLuck) -> str:
    if dice["chance"] is None:
        return f"Too few to judge: that takes {ENOUGH_TO_JUDGE} rolls."
    if dice["verdict"] == "ordinary":
        return f"Ordinary: fair dice stray this far {dice['chance']:.0%} of the time."
    is_rare = dice["chance"] < 1 / _RAREST_TOLD
    often = f"less than 1 time in {_RAREST_TOLD:,}" if is_rare else f"1 time in {1 / dice['chance']:,.0f}"
    return f"Running {dice['verdict']}: fair dice stray this far {often}."
