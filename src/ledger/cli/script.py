"""A file of commands, saved together or not at all."""

import io
import json
import time
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from typing import Annotated, Any, NamedTuple

from typer import Argument

from ledger.cli import building
from ledger.cli.calls import Writing
from ledger.cli.dispatch import command_in, dispatch
from ledger.cli.hints import explained
from ledger.cli.host import Host
from ledger.cli.output import print_json, say, tracked
from ledger.cli.registry import GROUPS
from ledger.errors import Refusal
from ledger.names import counted

_ON_THEIR_OWN = ("init", "demo", "shell", "run", "serve", "export", "restore", "backup", "verify", "rebuild")
"""These reach beyond the entries of one ledger, so a later line's failure could not take them back."""

_GATHERED = ("events", "warnings", "cautions", "rolls")
"""What `--json` collects from every line's receipt, so that `run` has the keys of any writing command."""


class _Printed(NamedTuple):
    line: int
    out: str
    err: str


def run(
    call: Writing,
    file: Annotated[
        str, Argument(metavar="FILE", help="Commands without `hero`, one a line; - for standard input.")
    ],
) -> None:
    """Run a file of commands, an entry a line. If one fails, none is saved.

    Example: hero run evening.txt
    """
    from ledger.exchange.files import name_of, read_text
    from ledger.store import Overtaken
    from ledger.writing import PATIENCE_SECONDS

    lines, source = list(_lines_in(read_text(file))), name_of(file)
    deadline = time.monotonic() + PATIENCE_SECONDS
    with Host(call.location, by=call.author, may_ask=False) as host:
        while True:
            try:
                entries, printed = _play(call, host, source, lines)
                break
            except Overtaken:
                if time.monotonic() > deadline:
                    raise
    if not printed:
        raise Refusal(
            "no-commands", "{file} holds no commands. Write one a line, like `award kestrel 20`.", file=source
        )
    if call.as_json:
        print_json(_report(printed, None if call.dry_run or not entries else entries[-1]))
        return
    for line, out, err in printed:
        print(out, end="", flush=bool(err))
        for warning in err.splitlines():
            say((f"Line {line}: ", "yellow"), warning, stderr=True)
    tally = counted(len(entries), "entry", "entries")
    say((f"Dry run: {tally} would be saved." if call.dry_run else f"Saved {tally}.", "bold"))


def _lines_in(text: str) -> Iterator[tuple[int, str]]:
    """A line that ends in a space and a backslash goes on in the next."""
    held: list[str] = []
    for number, line in enumerate([*text.split("\n"), ""], 1):
        if line.rstrip().endswith(" \\") and not line.lstrip().startswith("#"):
            held.append(line.strip()[:-1])
            continue
        if whole := "".join([*held, line.strip()]):
            yield number - len(held), whole
        held = []


def _play(
    call: Writing, host: Host, source: str, lines: list[tuple[int, str]]
) -> tuple[range, list[_Printed]]:
    """The entries written, and what each line printed. Nothing is shown until all is saved."""
    from ledger.cli.shorthand import command_for

    book, printed = host.book(), []
    with book.batch(dry_run=call.dry_run):
        before = book.store.head().number
        for number, text in tracked(lines, len(lines), "Running"):
            try:
                with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
                    words = command_for(text, host)
                    if words and dispatch(_with_shared_flags(call, words, number), host):
                        raise Refusal("command-failed", "That command failed.")
            except Refusal as refusal:
                raise Refusal(
                    "line-refused",
                    "{file}, line {line}: {text}\n{why}\nNothing in the file was saved.",
                    file=source,
                    line=number,
                    text=text if len(text) <= 200 else text[:200] + " …",
                    why=explained(refusal),
                ) from refusal
            if out.getvalue():
                printed.append(_Printed(number, out.getvalue(), err.getvalue()))
        return range(before + 1, book.store.head().number + 1), printed


def _with_shared_flags(call: Writing, words: list[str], line: int) -> list[str]:
    """`run`'s own flags go ahead of the line's, which therefore win."""
    name = command_in(words)
    if name is None:
        if words[0] in GROUPS and len(words) > 1 and not words[1].startswith("-"):
            return words  # `dispatch` says which command was meant.
        raise Refusal("half-a-command", "That is not a whole command. `hero --help` lists them.")
    length = len(name.split())
    given = building.command(name).make_context(name, words[length:], resilient_parsing=True).params
    if name in _ON_THEIR_OWN or (name == "table show" and given["file"]):
        raise Refusal(
            "runs-alone", "`{name}` can't be taken back if a later line fails. Run it on its own.", name=name
        )
    if given.get("ledger") or "--help" in words:
        raise Refusal(
            "not-for-a-line", "A line takes neither --ledger nor --help. Give --ledger to `run` itself."
        )
    flags = ["--json"] if call.as_json else []
    if "dry_run" in given and call.why and not given["why"]:
        flags += ["--why", call.why]
    if "dry_run" in given and call.request_id and not given["request_id"]:
        flags += ["--request-id", f"{call.request_id}/{line}"]
    return [*words[:length], *flags, *words[length:]]


def _report(printed: list[_Printed], last: int | None) -> dict[str, Any]:
    lines = [{"line": each.line, "result": json.loads(each.out)} for each in printed]
    receipts = [line["result"] for line in lines if line["result"].keys() >= set(_GATHERED)]
    together = {key: [item for receipt in receipts for item in receipt[key]] for key in _GATHERED}
    return {"entry": last, **together, "lines": lines}
