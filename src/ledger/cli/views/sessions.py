"""The end of a session."""

from ledger.cli.output import draw, say, table
from ledger.names import counted
from ledger.reports import Report

_NUMBERS = {
    "Earned": "earned",
    "Lost": "lost",
    "Spent": "spent",
    "Advance": "advancement",
    "Balance": "balance",
}


def print_ending(report: Report) -> None:
    session = report["session"]
    entries = counted(session["last"] - session["first"] + 1, "entry", "entries")
    label = f"#{report['entry']} " if report["entry"] else "Dry run: "
    say(
        (label, "bold cyan"),
        f"{session['title']} ends, after {entries} and {counted(session['rolls'], 'roll')}.",
    )
    if session["heroes"]:
        grid = table("Hero", *_NUMBERS, right=_NUMBERS)
        for hero in session["heroes"]:
            grid.add_row(hero["name"], *(f"{hero[key]:,}" for key in _NUMBERS.values()))
        draw(grid)
    if session["seal"]:
        say("Seal: ", (session["seal"], "bold"), (" (keep it for `hero verify --against`)", "dim"))
