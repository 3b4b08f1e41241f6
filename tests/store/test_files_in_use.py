"""No path that a user gives opens, or replaces, a ledger in use or the files beside it."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import ledger

SUFFIXES = ["", "-journal", "-wal", "-shm", ".sheets", ".sheets-journal", ".sheets-wal", ".sheets-shm"]
READS = ["import {}", "run {}", "table load universal {}", "restore {} --ledger new.db"]
WRITES = ["export {} --force", "table show universal {} --force"]


@pytest.fixture
def hero(hero):
    hero('add Ace "Gd Gd Gd Gd Gd Gd Gd"', "roster")
    return hero


def test_a_shell_told_to_import_its_own_ledger_loses_nothing(hero, process, open_shell):
    hero.host.__exit__()
    shell = open_shell()
    entries = [shell("award ace 1")["entry"]]
    assert "in use" in shell.answer("import campaign.db")
    entries.append(shell("award ace 2")["entry"])
    assert "#5" in process("award", "ace", "4").stdout
    entries.append(shell("award ace 8")["entry"])
    assert "#7" in process("award", "ace", "16").stdout
    shell.communicate()
    assert (entries, hero("karma ace")["balance"], hero("verify")["ok"]) == ([3, 4, 6], 30 + 31, True)


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("line", [*READS, WRITES[1], "backup {}", "init Other --ledger {}"])
def test_by_name(hero, line, suffix):
    said = hero.refused(line.format(f"../{Path.cwd().name}/campaign.db{suffix}"))
    assert "in use" in said or "never overwritten" in said
    assert hero("award ace 1", "verify")["ok"]


@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize("suffix", ["", ".sheets", ".sheets-wal", ".sheets-shm"])
@pytest.mark.parametrize("line", READS + WRITES)
def test_through_a_link(hero, line, suffix, link):
    link(f"campaign.db{suffix}", "other.csv")
    assert "in use" in hero.refused(line.format("other.csv"))
    assert Path("other.csv").samefile(f"campaign.db{suffix}")


def test_a_companion_is_never_opened_or_made_as_a_ledger(hero, process):
    assert "in use" in hero.refused("roster --ledger campaign.db.sheets-shm")
    assert "belongs to" in process("init", "Other", "--ledger", "campaign.db-journal").stderr


def test_a_ledger_that_a_command_opens_late(hero, process):
    shutil.copy("campaign.db", "odd.html")
    assert "in use" in process("export", "odd.html", "--force", "--ledger", "odd.html").stderr
    assert hero("verify --ledger odd.html")["ok"]


@pytest.mark.on_both_stores
def test_the_cache_of_either_store(hero):
    [cache] = Path().rglob("*.sheets")
    assert "in use" in hero.refused(["import", cache])


def test_the_api_guards_every_open_book_until_it_is_closed(hero):
    hero("backup other.csv")
    with ledger.Book.open("other.csv"):
        ledger.Book.open("other.csv").close()
        with pytest.raises(ledger.Refusal, match="in use"):
            ledger.export(hero.book, "other.csv", overwrite=True)
    assert ledger.export(hero.book, "other.csv", overwrite=True)["count"] == 1


def test_a_refused_path_leaves_this_process_s_locks_alone(hero):
    write = "import sqlite3; sqlite3.connect('campaign.db', timeout=0).execute('BEGIN IMMEDIATE')"
    with closing(sqlite3.connect("campaign.db", isolation_level=None)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        hero.refused("import campaign.db")
        ledger.Book.open("campaign.db").close()
        assert (
            "locked" in subprocess.run([sys.executable, "-c", write], capture_output=True, text=True).stderr
        )
