"""Start-up and stored bytes against another release: `python -m benchmarks.release PATH/TO/hero`."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import typer

from benchmarks.measuring import HERO, Ratio, compile_product, process, seconds

_ROUNDS = 31
_LINES = (
    "sheet kestrel",
    "karma kestrel",
    "award kestrel 5",
    "attack kestrel rustjaw --dice 1 --why sparring",
)


def _stored_kilobytes(ledger: Path) -> float:
    with closing(sqlite3.connect(ledger)) as database:
        [(size,)] = database.execute("SELECT sum(length(state)) FROM stored_events")
    return int(size) / 1000


def main(other: Path) -> None:
    """Each release plays the demo into a ledger of its own."""
    compile_product()
    with tempfile.TemporaryDirectory() as scratch:
        ledgers = {Path(HERO): Path(scratch, "ours.db"), other: Path(scratch, "theirs.db")}
        for program, ledger in ledgers.items():
            process(program, "demo", "--ledger", ledger)()
        print("| Work | Measured | Ratio |\n|---|--:|--:|")
        ours, theirs = map(_stored_kilobytes, ledgers.values())
        print(Ratio("stored events", ours, theirs, "kB"))
        for line in _LINES:
            works = [process(program, *line.split(), "--ledger", path) for program, path in ledgers.items()]
            # The two are close, and the least of many rounds wavers less than their median.
            rounds = [[seconds(work) for work in works] for _ in range(_ROUNDS)]
            mine, others = map(min, zip(*rounds, strict=True))
            print(Ratio(f"`{line.split()[0]}`", mine, others), flush=True)


typer.run(main)
