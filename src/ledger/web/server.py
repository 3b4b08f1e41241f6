"""Running the live page, in a thread so that the shell can go on beside it."""

import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import Thread
from typing import NamedTuple

import uvicorn

from ledger.book import Book
from ledger.reports.viewer import JUDGE, PLAYERS
from ledger.store import Location
from ledger.web.addresses import LOOPBACK, listen, own_names, reachable_at
from ledger.web.app import create_app
from ledger.web.gate import Admission


class Serving(NamedTuple):
    links: list[str]
    """One for each address, with the key if there is one."""
    key: str | None
    thread: Thread


@contextmanager
def serving(location: Location, host: str, port: int, *, judge: bool = False) -> Iterator[Serving]:
    """Serve until the block ends. Any address but this machine's own loopback takes a new key."""
    with ExitStack() as books, listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        key = None if bound in LOOPBACK else secrets.token_urlsafe(16)
        admission = Admission(own_names(host, bound), key)
        app = create_app(
            lambda: books.enter_context(Book.open(location)), admission, JUDGE if judge else PLAYERS
        )
        # No access log: it would print the key, and twice a second for each phone.
        config = uvicorn.Config(
            app,
            log_level="error",
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        server = uvicorn.Server(config)
        thread = Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield Serving([_link(address, port, key) for address in reachable_at(bound)], key, thread)
        finally:
            server.should_exit = True
            thread.join()


def _link(address: str, port: int, key: str | None) -> str:
    host = f"[{address}]" if ":" in address else address
    return f"http://{host}:{port}/" + (f"?key={key}" if key else "")
