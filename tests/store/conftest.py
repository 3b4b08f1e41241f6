import os
import subprocess
import sys
from pathlib import Path

import pytest

HERO = str(Path(sys.executable).with_name("hero"))


@pytest.fixture
def process(hero):
    """Run `hero` as a process of its own, on the test's ledger."""

    def run(*words, **options):
        environment = {**os.environ, "HERO_LEDGER": hero.location}
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        return subprocess.run([HERO, *map(str, words)], env=environment, text=True, timeout=120, **options)

    return run
