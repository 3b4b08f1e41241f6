"""The shell with no terminal: another program writes its lines."""

import sys
from collections.abc import Iterator
from itertools import takewhile

from ledger.cli.shell.desk import END_OF_PASTE, Desk
from ledger.errors import Refusal
from ledger.exchange.text import decode


def read_piped(desk: Desk) -> None:
    """Each line is answered as soon as it comes, and is an entry of its own."""
    lines = _lines(desk)
    for line in lines:
        if not desk.take(line, lambda: "\n".join(takewhile(lambda each: each != END_OF_PASTE, lines))):
            return
        sys.stdout.flush()


def _lines(desk: Desk) -> Iterator[str]:
    for data in sys.stdin.buffer:
        try:
            yield decode(data).rstrip("\n")
        except Refusal as refusal:
            desk.complain(str(refusal))
