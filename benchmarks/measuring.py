"""Timing two things against each other, so that whatever slows the machine slows both."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

HERO = str(Path(sys.executable).with_name("hero"))
Work = Callable[[], object]


class Ratio(NamedTuple):
    work: str
    measured: float
    baseline: float
    target: float
    unit: str = "ms"

    def __str__(self) -> str:
        ratio, scale = self.measured / self.baseline, 1000 if self.unit == "ms" else 1
        sides = f"{self.measured * scale:,.1f} / {self.baseline * scale:,.1f} {self.unit}"
        verdict = "met" if ratio <= self.target else "MISSED"
        return f"| {self.work} | {sides} | {ratio:.2f} | {self.target:g} | {verdict} |"


def seconds(work: Work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(
    works: Sequence[Work], rounds: int, *, between: Work = lambda: None, warm_up: bool = True
) -> list[float]:
    """Each work's median time. They take turns, and `between` runs untimed before every round."""
    times: list[list[float]] = []
    for _ in range(rounds + warm_up):
        between()
        times.append([seconds(work) for work in works])
    return [median(each) for each in zip(*times[warm_up:], strict=True)]


def process(*words: str | Path) -> Work:
    return lambda: subprocess.run(words, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def hero(ledger: Path, line: str) -> Work:
    return process(HERO, *line.split(), "--ledger", ledger)


def peak_megabytes(*words: str | Path) -> float:
    """The most memory that a process held."""
    # A child starts with its parent's peak, so a small process of its own does the measuring.
    script = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    peak = int(
        subprocess.run(
            [sys.executable, "-c", script, *map(os.fspath, words)], check=True, capture_output=True
        ).stdout
    )
    return peak / (2**20 if sys.platform == "darwin" else 2**10)
