"""The end of a session."""

from ledger.cli.output import draw, say
from ledger.cli.views.totals import totals_table
from ledger.names import counted
from ledger.reports import Report


def print_ending(report: Report) -> None:
    session = report["session"]
    entries = counted(session["last"] - session["first"] + 1, "entry", "entries")
    label = f"#{report['entry']} " if report["entry"] else "Dry run: "
    say(
        (label, "bold cyan"),
        f"{session['title']} ends, after {entries} and {counted(session['rolls'], 'roll')}.",
    )
    if session["heroes"]:
        draw(totals_table("Hero", [(hero["name"], hero) for hero in session["heroes"]]))
    if session["seal"]:
        say("Seal: ", (session["seal"], "bold"), (" (keep it for `hero verify --against`)", "dim"))
