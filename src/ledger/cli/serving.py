"""The players' page."""

import sys
from contextlib import suppress
from typing import Annotated

from typer import Option

from ledger.cli.calls import Reading
from ledger.cli.output import say


def serve(
    call: Reading,
    host: Annotated[
        str, Option(metavar="ADDRESS", help="0.0.0.0 lets phones on your network in, with a key.")
    ] = "127.0.0.1",
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="0 takes any free one.")] = 8484,
    judge: Annotated[bool, Option("--judge", help="Add what players may not see.")] = False,
) -> None:
    """Serve the sheets, the story and the charts, live and read-only.

    Example: hero serve --host 0.0.0.0
    """
    from ledger.cli.views.invitation import Invitation, print_invitation
    from ledger.web.server import serving

    page = call.host.until_closed.enter_context(serving(call.location, host, port, judge=judge))
    call.show(Invitation(url=page.links[0], urls=page.links, key=page.key, judge=judge), print_invitation)
    if not call.as_json:
        say(("It runs until you leave the shell." if call.host.stays_open else "Ctrl-C stops it.", "dim"))
    sys.stdout.flush()
    with suppress(KeyboardInterrupt):
        while not call.host.stays_open and page.thread.is_alive():
            page.thread.join(1)  # On Windows, Ctrl-C can't break into a wait that has no end.
