"""The product against itself at other sizes, against an empty program, and against reading raw rows."""

import io
import json
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path

import ledger
from benchmarks.measuring import HERO, Ratio, Work, hero, medians, peak_megabytes, process
from ledger.cli.dispatch import dispatch
from ledger.cli.host import Host

_EMPTY = "import typer\n\napp = typer.Typer()\n\n\n@app.command()\ndef main() -> None:\n    pass\n\n\napp()\n"
_ROUNDS = 11
_AWARD = "award kestrel 5"
_ATTACK = "attack kestrel ember --damage 11 --dice 50 --why sparring"


def _prepared(path: Path) -> Path:
    """With its sheets built, and two heroes fit to fight."""
    with ledger.Book.open(path) as book:
        for name in ("kestrel", "ember"):
            for condition in ledger.sheet(book, name)["conditions"]:
                book.execute(ledger.Condition(name=name, condition=condition, end=True))
            book.execute(ledger.Heal(name=name, amount=1000))
        book.views()
    return path


def _a_full_session(path: Path) -> int:
    with ledger.Book.open(path) as book:
        return len(ledger.sessions(book)["sessions"]) - 1


def growth(small: Path, large: Path) -> Iterator[Ratio]:
    paths = _prepared(large), _prepared(small)

    def on_both(line: str) -> Work:
        return lambda: [hero(path, line)() for path in paths]

    for name, line, between in (
        ("`sheet`", "sheet kestrel", None),
        ("`award`", _AWARD, None),
        ("`attack`", _ATTACK, None),
        ("`undo` of the latest entry", "undo", _AWARD),
    ):
        before = on_both(between) if between else lambda: None
        yield Ratio(
            f"{name}, large against small",
            *medians([hero(p, line) for p in paths], _ROUNDS, between=before),
        )
    replays = [hero(path, f"replay {_a_full_session(path)}") for path in paths]
    yield Ratio("`replay` of a session, large against small", *medians(replays, _ROUNDS))


def whole_history(small: Path, medium: Path) -> Iterator[Ratio]:
    """What does grow with the campaign."""
    charts = [hero(path, "progress kestrel") for path in (medium, small)]
    yield Ratio("`progress`, medium against small", *medians(charts, 3))
    sizes = []
    for path in (medium, small):
        process(HERO, "export", page := path.with_suffix(".html"), "--ledger", path)()
        sizes.append(page.stat().st_size / 1e6)
    yield Ratio("size of the exported page, medium against small", sizes[0], sizes[1], "MB")


def start_up(path: Path) -> Iterator[Ratio]:
    program = path.with_name("empty.py")
    program.write_text(_EMPTY)
    empty = process(sys.executable, program)
    _prepared(path)
    for name, line, between in (
        ("`sheet`", "sheet kestrel", None),
        ("`sheet` just after a write", "sheet kestrel", _AWARD),
        ("`award`", _AWARD, None),
        ("`attack`", _ATTACK, None),
    ):
        before = hero(path, between) if between else lambda: None
        yield Ratio(
            f"{name}, against an empty typer program",
            *medians([hero(path, line), empty], _ROUNDS, between=before),
        )
    with Host(str(path)) as host:
        for name, line in (("`award`", _AWARD), ("`attack`", _ATTACK), ("`sheet`", "sheet kestrel")):
            typed = partial(_in_the_shell, host, line)
            yield Ratio(f"{name} in the shell, against that program", *medians([typed, empty], _ROUNDS))


def _in_the_shell(host: Host, line: str) -> None:
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        dispatch(line.split(), host)


def _read_raw(path: Path) -> None:
    with closing(sqlite3.connect(path)) as database:
        for _, _, _, state in database.execute("SELECT * FROM stored_events"):
            json.loads(state)


def whole_ledger(path: Path) -> Iterator[Ratio]:
    with ledger.Book.open(path) as book:
        book.views()
        rebuild, verify, raw = medians(
            [book.rebuild, book.verify, partial(_read_raw, path)], 3, warm_up=False
        )
    yield Ratio("`rebuild`, against selecting every event and `json.loads`", rebuild, raw)
    yield Ratio("`verify`, against the same", verify, raw)


def far_correction(large: Path, medium: Path, back: int) -> Iterator[Ratio]:
    with ledger.Book.open(large) as book, ledger.Book.open(medium) as other:
        earlier = book.store.backwards(max(1, book.store.head().number - back) + 400)
        awards = [
            entry.number
            for entry, _ in zip(earlier, range(400), strict=False)
            if entry.decision.command == "award"
        ]
        amounts = iter(range(100, 200))

        def amend() -> None:
            book.execute(ledger.Amend(entry=awards[-1], amount=next(amounts), rework=True, cascade=True))

        yield Ratio(
            f"`amend` {back:,} entries back, against `rebuild` of as many",
            *medians([amend, other.rebuild], 3),
        )


def memory(medium: Path, large: Path) -> Iterator[Ratio]:
    for words in (["rebuild"], ["verify"], ["export", large.with_name("all.jsonl"), "--force"]):
        peaks = [peak_megabytes(HERO, *words, "--ledger", path) for path in (large, medium)]
        yield Ratio(f"peak memory of `{words[0]}`, large against medium", *peaks, unit="MB")
