"""Starting a campaign, and ending and listing its sessions."""

from typing import TYPE_CHECKING, Any

from ledger.cli.calls import Reading, Writing
from ledger.cli.output import draw, say, table

if TYPE_CHECKING:
    from ledger.requests.init import StartCampaign
    from ledger.requests.session import EndSession


def list_sessions(call: Reading) -> None:
    """List the sessions, each with the seal at its end.

    Example: hero session list
    """
    from ledger.reports.sessions import sessions

    call.show(sessions(call.book), _print_sessions)


def _print_sessions(report: dict[str, Any]) -> None:
    if not report["sessions"]:
        say("No sessions yet. Start one with `hero session start TITLE`.")
        return
    grid = table("No.", "Title", "Played", "Game date", "Entries", "Seal", right=["No."], wide="Title")
    for each in report["sessions"]:
        span = f"{each['first']}-{each['last']}"
        cells = each["title"], each["date"], each["game_date"] or "", span, each["seal"] or "open"
        grid.add_row(str(each["number"]), *cells)
    draw(grid)


def init(call: Writing, request: "StartCampaign", dice: None) -> None:
    from ledger.book import new_book
    from ledger.cli.views.receipts import print_receipt
    from ledger.reports.receipts import execute

    with new_book(call.location, keep=not call.dry_run) as book:
        receipt = execute(book, request, why=call.why, by=call.author, dry_run=call.dry_run)
    call.show(receipt, print_receipt)


def end_session(call: Writing, request: "EndSession", dice: None) -> None:
    from ledger.cli.views.sessions import print_ending
    from ledger.reports.summary import session_summary

    receipt = call.execute(request)
    call.show({**receipt, "session": session_summary(call.book, receipt["entry"])}, print_ending)
