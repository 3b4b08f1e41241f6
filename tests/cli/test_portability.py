"""What differs from one machine to the next: the time zone, the shell and the output's encoding."""

import os
import subprocess
import sys
from datetime import datetime, timedelta
from pathlib import Path

import pytest

HERO = str(Path(sys.executable).with_name("hero"))
RANKS = "Gd Gd Gd Gd Gd Gd Gd"


def printed(*words, **environment):
    return subprocess.run(
        [HERO, *words], env=os.environ | environment, capture_output=True, check=True
    ).stdout


@pytest.mark.skipif(sys.platform == "win32", reason="TZ does not set the zone there")
@pytest.mark.parametrize(("zone", "minutes"), [("AAA-23:59", 1439), ("AAA+23:59", -1439)])
def test_dates_are_the_tables_own(hero, zone, minutes):
    at = hero("session start One")["at"]
    day = (datetime.fromisoformat(at) + timedelta(minutes=minutes)).date().isoformat().encode()
    assert day in printed("session", "list", TZ=zone)
    assert day in printed("log", "-n", "1", TZ=zone)


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "ascii"])
def test_a_narrow_pipe_gets_plain_signs(hero, encoding):
    hero(f'add Ace "{RANKS}"', f'add Ян "{RANKS}"', "award ace 170", "advance ace reason")
    said = printed("progress", PYTHONIOENCODING=encoding).decode(encoding)
    assert "Reason 10 -> 11" in said
    assert r"\u042f\u043d" in said
    assert "?" not in said


def test_import_expands_wildcards_in_names_of_files_only(hero):
    Path("[old]").mkdir()
    for name in ("Bob", "Ace"):
        Path(f"[old]/{name}.txt").write_text(f"{name}\nF A S E R I P\n{RANKS}")
    report = hero("import [old]/*.txt --why *")
    assert [sheet["name"] for sheet in report["characters"]] == ["Ace", "Bob"]
    assert hero("log")["entries"][-1]["why"] == "*"
    assert "No file matches ?.csv" in hero.refused("import ?.csv")


@pytest.mark.parametrize("words", ["", "pool", "award", "karma", "pool give"])
def test_help_names_no_value_for_a_flag(hero, words):
    said = hero.text(f"{words} --help")
    assert "--help" in said
    assert "bool" not in said
