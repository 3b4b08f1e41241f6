"""Show that reading and importing grow linearly: `python -m benchmarks.readers`.

Each kind of file is made at the size of the largest real one at hand, a roster of 2,634 rows and 143 kB,
and at ten times that. Linear growth gives ratios near 10.
"""

import json
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from pathlib import Path
from random import Random

from openpyxl import Workbook

from ledger.book import Book
from ledger.exchange.importing import import_files
from ledger.exchange.readers.reader import Reader
from rules.faserip.ranks import Rank

ROWS, BLOCKS, FACTOR = 2634, 1000, 10
_ABILITIES = ("fighting", "agility", "strength", "endurance", "reason", "intuition", "psyche")


def _characters(count: int) -> Iterator[tuple[str, list[Rank]]]:
    """About a fifth of the names are repeats."""
    random = Random(1)
    for _ in range(count):
        yield f"Henchman {random.randrange(2 * count)}", [Rank(random.randint(1, 10)) for _ in _ABILITIES]


def _roster_rows(scale: int) -> Iterator[list[str]]:
    yield ["Name", "Identity", *"FASERIPH", "Res", "Pop"]
    for name, ranks in _characters(ROWS * scale):
        health = sum(rank.standard for rank in ranks[:4])
        yield [name, "Pat Quill", *(rank.code for rank in ranks), str(health), "Ty", "-5"]


def roster(scale: int) -> bytes:
    return "\n".join(",".join(row) for row in _roster_rows(scale)).encode()


def workbook(scale: int) -> bytes:
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in _roster_rows(scale):
        sheet.append(row)
    book.save(file := BytesIO())
    return file.getvalue()


def karma_log(scale: int) -> bytes:
    rows = (
        f"3/{n % 28 + 1}/2025,{n % 90 - 20},Award,Night {n} on the harbor patrol" for n in range(ROWS * scale)
    )
    return "\n".join(["Real Date,Amount,Event Type,Description", *rows]).encode()


def stat_blocks(scale: int) -> bytes:
    def block(name: str, ranks: list[Rank]) -> str:
        lines = (
            f"{letter}) {rank.code}{rank.standard}" for letter, rank in zip("FASERIP", ranks, strict=True)
        )
        return "\n".join(
            [name, *lines, "Resources: Ty Pop: 5", "Powers:", "Flight: Ex", "Talents: Law, Guns"]
        )

    return "\n\n".join(block(*each) for each in _characters(BLOCKS * scale)).encode()


def actors(scale: int) -> bytes:
    def actor(name: str, ranks: list[Rank]) -> dict[str, object]:
        pairs = zip(_ABILITIES, ranks, strict=True)
        return {"name": name, "system": {"abilities": {key: {"rank": rank.word} for key, rank in pairs}}}

    return json.dumps([actor(*each) for each in _characters(BLOCKS * scale)], indent=1).encode()


def _read(data: bytes) -> None:
    for findings in Reader().read_file(data).values():
        assert not findings.rejected, findings.rejected[0]


def _import(data: bytes) -> None:
    with tempfile.TemporaryDirectory() as folder, Book.create(Path(folder, "campaign.db"), "Bench") as book:
        (file := Path(folder, "roster.csv")).write_bytes(data)
        import_files(book, file)


def _measure(work: Callable[[], None]) -> tuple[float, int]:
    """Processor seconds and peak bytes, from separate runs because tracing is slow."""
    start = time.process_time()
    work()
    seconds = time.process_time() - start
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def main() -> None:
    print(f"{'Work':<18}{'kB':>6}{'Seconds':>9}{'Peak MB':>9}{'Time ratio':>12}{'Memory ratio':>14}")
    jobs = [
        *((_read, make) for make in (roster, workbook, karma_log, stat_blocks, actors)),
        (_import, roster),
    ]
    for work, make in jobs:
        small, large = make(1), make(FACTOR)
        work(small)  # Imports and caches are warm for both sizes.
        (seconds, peak), (more_seconds, higher_peak) = (
            _measure(partial(work, each)) for each in (small, large)
        )
        title = f"{work.__name__} {make.__name__}".replace("_", " ").strip()
        print(
            f"{title:<18}{len(small) / 1e3:>6.0f}{seconds:>9.2f}{peak / 1e6:>9.1f}"
            f"{more_seconds / seconds:>12.1f}{higher_peak / peak:>14.1f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
