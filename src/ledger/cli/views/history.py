"""The journal in a terminal."""

from ledger.aggregates.encounter import duration
from ledger.cli.output import Span, draw, say, table
from ledger.cli.views.receipts import hung, painted, print_happenings
from ledger.reports.entries import EntryReport, Log
from ledger.reports.local_time import local_time
from ledger.reports.marks import remarks_on
from ledger.reports.sheets import Sheet
from ledger.reports.story import Story


def print_replay(report: Story, *, pausing: bool = False) -> None:
    say((report["title"], "bold"))
    for entry in report["entries"]:
        spans: list[Span] = [(f"#{entry['entry']} ", "cyan")]
        spans += [(f"({remark}) ", "yellow") for remark in remarks_on(entry)]
        spans += painted(entry["text"], {event["color"] for event in entry["events"]})
        if entry["why"]:
            spans.append((hung(f" ({entry['why']})"), "italic"))
        say(*spans)
        for sheet in entry.get("sheets", ()):
            _print_standing(sheet)
        if pausing and not _goes_on():
            return


def _print_standing(sheet: Sheet) -> None:
    from ledger.cli.views.sheets import one_line

    if sheet["name"]:
        say((one_line(sheet), "dim"), indent=4)


def _goes_on() -> bool:
    try:
        return input("Enter for the next, q to stop: ").strip().casefold() != "q"
    except EOFError:
        return False


def _local(at: str) -> str:
    return local_time(at).strftime("%Y-%m-%d %H:%M")


def print_log(report: Log) -> None:
    from rich.text import Text

    grid = table("Entry", "When", "By", "What", right=["Entry"])
    grid.columns[1].no_wrap, grid.columns[2].max_width = True, 12
    for entry in report["entries"]:
        what = Text(entry["text"])
        if entry["why"]:
            what.append(f" ({entry['why']})", "italic")
        for remark in remarks_on(entry):
            by = (
                f" by #{entry['corrected_by']}" if entry["corrected_by"] and remark == entry["status"] else ""
            )
            what.append(f" ({remark}{by})", "yellow")
        grid.add_row(f"#{entry['entry']}", _local(entry["at"]), entry["by"], what)
    draw(grid)
    if len(report["entries"]) < report["total"]:
        say((f"The latest {len(report['entries']):,} of {report['total']:,}. --all lists every one.", "dim"))


def print_entry(report: EntryReport) -> None:
    say(
        (f"#{report['entry']} {report['command']}", "bold cyan"),
        f" by {report['by']}, {_local(report['at'])}",
    )
    dice = [
        f"{die['face']} (d{die['sides']}, {'typed' if die['typed'] else 'rolled'})" for die in report["dice"]
    ]
    asked = [f"{key} {value}" for key, value in report["request"].items()]
    facts = {
        "Note": ", ".join(
            each for each in remarks_on(report) if not report["corrections"] or each != report["status"]
        ),
        "Session": report["session"],
        "Game time": duration(report["game_time"]) if report["game_time"] else None,
        "Asked": "; ".join(each if len(each) < 200 else each[:200] + " …" for each in asked),
        "Reason": report["why"],
        "Dice": ", ".join(dice),
        "Corrects": ", ".join(f"#{number}" for number in report["corrects"]),
        "Warnings": " ".join(report["warnings"]),
        "Seal": report["seal"],
    }
    for label, fact in facts.items():
        if fact:
            say((f"{label}: ", "dim"), fact)
    if report["summary"]:
        say(report["summary"])
    print_happenings([*report["played"], *report["events"]], [], in_full=True)
    for revised in report["revised"]:
        if revised["events"]:
            say(f"#{revised['entry']} now counts as:")
            print_happenings(revised["events"], [], in_full=True)
    for each in report["corrections"]:
        since = " (itself since undone)" if each["status"] == "undone" else ""
        say((f"{each['made_it'].capitalize()} by #{each['entry']}{since}: ", "yellow"), each["text"] or "")
