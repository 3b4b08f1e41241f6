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

_GATHERED = ("events", "warnings", "rolls")
"""What `--json` collects from every line's receipt, so that `run` has the keys of any writing command."""


class _Line(NamedTuple):
    number: int
    text: str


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
    from ledger.exchange.text import name_of, read_text

    lines = list(_lines_in(read_text(file)))
    with Host(call.location, by=call.author, may_ask=False) as host:
        entries, printed = _Script(call, host, name_of(file)).play(lines)
    if not printed:
        raise Refusal(f"{name_of(file)} holds no commands. Write one a line, like `award kestrel 20`.")
    if call.as_json:
        print_json(_report(printed, None if call.dry_run or not entries else entries[-1]))
        return
    for line, out, err in printed:
        print(out, end="", flush=bool(err))
        for warning in err.splitlines():
            say((f"Line {line}: ", "yellow"), warning, stderr=True)
    tally = counted(len(entries), "entry", "entries")
    say((f"Dry run: {tally} would be saved." if call.dry_run else f"Saved {tally}.", "bold"))


def _lines_in(text: str) -> Iterator[_Line]:
    """A line that ends in a space and a backslash goes on in the next."""
    held: list[str] = []
    for number, line in enumerate([*text.split("\n"), ""], 1):
        if line.rstrip().endswith(" \\") and not line.lstrip().startswith("#"):
            held.append(line.strip()[:-1])
            continue
        if whole := "".join([*held, line.strip()]):
            yield _Line(number - len(held), whole)
        held = []


class _Script:
    def __init__(self, call: Writing, host: Host, source: str) -> None:
        self._call, self._host, self._source = call, host, source

    def play(self, lines: list[_Line]) -> tuple[range, list[_Printed]]:
        """The entries written, and what each line printed. Nothing is shown until all is saved."""
        from ledger.store import Overtaken
        from ledger.writing import PATIENCE_SECONDS

        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                return self._attempt(lines)
            except Overtaken:
                if time.monotonic() > deadline:
                    raise

    def _attempt(self, lines: list[_Line]) -> tuple[range, list[_Printed]]:
        book = self._host.book()
        with book.batch(dry_run=self._call.dry_run):
            before = book.store.head().number
            printed = [self._printed_by(line) for line in tracked(lines, len(lines), "Running")]
            entries = range(before + 1, book.store.head().number + 1)
        return entries, [each for each in printed if each.out]

    def _printed_by(self, line: _Line) -> _Printed:
        from ledger.cli.shorthand import command_for

        try:
            with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
                words = command_for(line.text, self._host)
                if words and dispatch(self._with_shared_flags(words, line), self._host):
                    raise Refusal("That command failed.")
        except Refusal as refusal:
            shown = line.text if len(line.text) <= 200 else line.text[:200] + " …"
            raise Refusal(
                f"{self._source}, line {line.number}: {shown}\n{explained(refusal)}\n"
                "Nothing in the file was saved."
            ) from refusal
        return _Printed(line.number, out.getvalue(), err.getvalue())

    def _with_shared_flags(self, words: list[str], line: _Line) -> list[str]:
        """`run`'s own flags go ahead of the line's, which therefore win."""
        name = command_in(words)
        if name is None:
            if words[0] in GROUPS and len(words) > 1 and not words[1].startswith("-"):
                return words  # `dispatch` says which command was meant.
            raise Refusal("That is not a whole command. `hero --help` lists them.")
        length = len(name.split())
        command = building.command(name)
        given = command.make_context(name, words[length:], resilient_parsing=True).params
        if name in _ON_THEIR_OWN or (name == "table show" and given["file"]):
            raise Refusal(f"`{name}` can't be taken back if a later line fails. Run it on its own.")
        if given.get("ledger") or "--help" in words:
            raise Refusal("A line takes neither --ledger nor --help. Give --ledger to `run` itself.")
        flags = ["--json"] if self._call.as_json else []
        if "dry_run" in given and self._call.why and not given["why"]:
            flags += ["--why", self._call.why]
        if "dry_run" in given and self._call.request_id and not given["request_id"]:
            flags += ["--request-id", f"{self._call.request_id}/{line.number}"]
        return [*words[:length], *flags, *words[length:]]


def _report(printed: list[_Printed], last: int | None) -> dict[str, Any]:
    lines = [{"line": each.line, "result": json.loads(each.out)} for each in printed]
    receipts = [line["result"] for line in lines if line["result"].keys() >= set(_GATHERED)]
    together = {key: [item for receipt in receipts for item in receipt[key]] for key in _GATHERED}
    return {"entry": last, **together, "lines": lines}
