"""What `generate` prints: a line a step, and what it is waiting for."""

import shlex
from collections.abc import Sequence
from shutil import get_terminal_size
from typing import TYPE_CHECKING

from ledger.aggregates.generation import DICE
from ledger.cli.hints import hinted_warnings
from ledger.cli.output import entry_label, say, warn
from ledger.cli.views.receipts import print_receipt
from ledger.names import listed

if TYPE_CHECKING:
    from ledger.reports.happenings import Happening
    from ledger.reports.receipts import Receipt

INDENT = 3


def steps_in(receipt: "Receipt") -> list["Happening"]:
    return [event for event in receipt["events"] if event["text"]]


def print_generation(receipt: "Receipt", name: str, player: str | None) -> None:
    if steps := steps_in(receipt):
        print_receipt({**receipt, "events": steps})
    else:
        say(entry_label(receipt["entry"]), f"That is noted for {name}.")
        for warning in hinted_warnings(receipt):
            warn(warning)
    if question := receipt.get("question"):
        options = f" ({listed(question['options'], 'or')})" if question["options"] else ""
        say(("Paused. ", "bold yellow"), question["prompt"], (options, "dim"))
        flag = "--dice FACES" if question["key"] == DICE else f"--choose {question['key']}=VALUE"
        say("To carry on: ", (f"{resuming(name, player)} {flag}", "bold"), ", or --auto")


def resuming(name: str, player: str | None) -> str:
    return shlex.join(["hero", "generate", name, *(["--as", player] if player else [])])


def print_options(options: Sequence[str]) -> None:
    """Numbered, down as many columns as fit."""
    digits, width = len(str(len(options))), max(map(len, options), default=0) + 2
    columns = max(1, (get_terminal_size().columns - INDENT) // (digits + 1 + width))
    rows = -(-len(options) // columns)
    for row in range(rows):
        cells = [
            span
            for index in range(row, len(options), rows)
            for span in ((f"{index + 1:>{digits}} ", "cyan"), (options[index].ljust(width), ""))
        ]
        say(*cells, indent=INDENT)
