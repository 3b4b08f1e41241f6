"""A statement, laid out like a bank's."""

from rich.text import Text

from ledger.cli.output import draw, say, table
from ledger.reports import Report


def print_statement(report: Report) -> None:
    reading = "as corrected" if report["corrected"] else "as booked"
    say((f"{report['name']}: {report['field']}", "bold"), f", {reading}")
    print_lines(report["lines"])
    say((f"Balance: {report['balance']:,}", "bold"))


def print_lines(lines: list[Report]) -> None:
    """Lines fall under the heading of their session, which leaves the width to their reasons."""
    grid = table("Entry", "Date", "By", "Reason", "Amount", "Balance", right=["Entry", "Amount", "Balance"])
    grid.columns[1].no_wrap, grid.columns[2].max_width = True, 12
    session = None
    for line in lines:
        if line["session_number"] != session:
            session = line["session_number"]
            heading = f"Session {session}: {line['session']}" if session else "Between sessions"
            grid.add_row("", "", "", Text(heading, "bold cyan"))
        amount = Text(f"{line['amount']:+,}", "red" if line["amount"] < 0 else "green")
        grid.add_row(
            f"#{line['entry']}", line["date"][:10], line["by"], _reason(line), amount, f"{line['balance']:,}"
        )
    draw(grid)


def _reason(line: Report) -> Text:
    reason = Text(line["why"])
    if line["why"] != line["text"] and line["kind"] in ("correction", "adjustment", "advancement"):
        reason.append(f" ({line['text'].rstrip('.')})", "dim")
    if line["nominal"] != line["amount"]:
        reason.append(f" ({line['nominal']:+,} in full)", "dim")
    if line["status"] != "standing":
        reason.append(f" ({line['status']})", "yellow")
    return reason
