import json
import os
import subprocess
import sys
from contextlib import ExitStack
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


class Shell(subprocess.Popen):
    def __init__(self, location):
        command = [HERO, "shell", "--json", "--ledger", location]
        pipe = subprocess.PIPE
        super().__init__(command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, text=True, bufsize=1)

    def answer(self, line):
        self.stdin.write(line + "\n")
        return self.stdout.readline()

    def __call__(self, line):
        return json.loads(self.answer(line))


@pytest.fixture
def open_shell(hero):
    """Start `hero shell` as a process of its own, which stays open between lines."""
    with ExitStack() as stack:

        def start(location=hero.location):
            shell = stack.enter_context(Shell(location))
            stack.callback(shell.kill)
            return shell

        yield start
