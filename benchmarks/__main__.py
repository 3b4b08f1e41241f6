"""Run every speed and memory benchmark: `python -m benchmarks`. It prints a Markdown table."""

import shutil
import tempfile
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from benchmarks import speed
from benchmarks.campaign import ledgers
from benchmarks.measuring import compile_product
from benchmarks.rivals import rivals


def main(
    keep: Annotated[Path | None, typer.Option(help="Keep the generated campaign here, and reuse it.")] = None,
    largest: Annotated[int, typer.Option(min=20_000, help="Entries in the large ledger.")] = 100_000,
) -> None:
    compile_product()
    with tempfile.TemporaryDirectory() as scratch:
        (keep or Path(scratch)).mkdir(parents=True, exist_ok=True)
        generated = ledgers(keep or Path(scratch), (1_000, 10_000, largest))
        small, medium, large = (
            Path(shutil.copy(path, Path(scratch, f"{size}.db"))) for size, path in generated.items()
        )
        print(f"Small, medium and large are 1,000, 10,000 and {largest:,} entries.\n")
        print("| Work | Measured | Ratio |\n|---|--:|--:|")
        for row in chain(
            speed.growth(small, large),
            speed.whole_history(small, medium),
            speed.start_up(large),
            speed.whole_ledger(large),
            rivals(large, largest),
            speed.memory(medium, large),
            speed.far_correction(large, medium, 10_000),
        ):
            print(row, flush=True)


typer.run(main)
