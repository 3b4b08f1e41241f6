"""Starting a campaign, and ending and listing its sessions."""

from typing import TYPE_CHECKING

from ledger.cli.calls import Reading, Writing
from ledger.cli.output import say

if TYPE_CHECKING:
    from ledger.requests.init import StartCampaign
    from ledger.requests.session import EndSession


def list_sessions(call: Reading) -> None:
    """List the sessions, each with the seal at its end.

    Example: hero session list
    """
    from ledger.cli.views.sessions import print_sessions
    from ledger.reports.sessions import sessions

    call.show(sessions(call.book, viewer=call.actor), print_sessions)


def init(call: Writing, request: "StartCampaign", dice: None) -> None:
    from ledger.book import new_book
    from ledger.cli.views.receipts import print_receipt
    from ledger.reports.receipts import execute

    with new_book(call.location, keep=not call.dry_run) as book:
        receipt = execute(book, request, why=call.why, by=call.author, dry_run=call.dry_run)
    call.show(receipt, print_receipt)


def end_session(call: Writing, request: "EndSession", dice: None) -> None:
    from ledger.cli.views.players import what_awaits
    from ledger.cli.views.sessions import print_ending
    from ledger.reports.summary import session_ending

    call.show(session_ending(call.book, call.execute(request)), print_ending)
    if not call.as_json and (waiting := what_awaits(call.book)):
        say((f"Awaiting you: {waiting}. See `hero proposals`.", "yellow"))
