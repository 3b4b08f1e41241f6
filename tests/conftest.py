"""The `hero` fixture: the real command line, run in this process on a new campaign."""

import io
import json
import shlex
import shutil
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from ledger.book import Book
from ledger.cli.dispatch import attempt
from ledger.cli.host import Host

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


class Hero:
    """Each method takes the words after `hero`, as one line or as a list."""

    def __init__(self, location):
        self.location = str(location)
        self.host = Host(self.location, by="Judge", may_ask=False)

    @property
    def book(self):
        return self.host.book()

    def run(self, line):
        out, err = io.StringIO(), io.StringIO()
        with redirect_stdout(out), redirect_stderr(err):
            code = attempt(_words(line), self.host)
        return Outcome(code, out.getvalue(), err.getvalue())

    def __call__(self, *lines):
        """Run lines that must succeed, and give the last one's JSON."""
        for line in lines:
            code, out, err = self.run([*_words(line), "--json"])
            assert code == 0, f"{line}: {err}"
        return json.loads(out)

    def text(self, line):
        """What a line that must succeed prints, warnings included."""
        code, out, err = self.run(line)
        assert code == 0, f"{line}: {err}"
        return out + err

    def refused(self, line):
        """The message for a line that must be refused and write nothing."""
        head = self.book.store.head()
        code, out, err = self.run(line)
        assert code != 0, f"{line} was accepted: {out}"
        assert self.book.store.head() == head
        return err

    def sheet(self, name):
        return self(["sheet", name])


def _words(line):
    return shlex.split(line) if isinstance(line, str) else [str(word) for word in line]


@pytest.fixture(scope="session")
def new_ledger(tmp_path_factory):
    path = tmp_path_factory.mktemp("new") / "campaign.db"
    Book.create(path, "Harbor City", by="Judge").close()
    return path


@pytest.fixture
def hero(new_ledger, tmp_path, monkeypatch):
    """Entry #1 is `init`, and the test's folder is the current one."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.delenv("HERO_LEDGER", raising=False)
    command_line = Hero(shutil.copy(new_ledger, tmp_path / "campaign.db"))
    with command_line.host:
        yield command_line
