"""Progression, and its charts in a terminal."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ledger.reports.plotting import Scale


@pytest.fixture
def seasoned(table):
    """Kestrel's Karma runs 60, 400, 100 and 200; a point of Fighting at 30 costs 300."""
    table("session start One", "award kestrel 340", "session end")
    table("session start Two", "advance kestrel fighting", "award all 100")
    return table


def heights(printed):
    """Each column of the first chart, in eighths of a row."""
    rows = [
        row.partition("┤" if "┤" in row else "│")[2] for row in printed.partition("└")[0].splitlines()[1:-1]
    ]
    return [sum(" ▁▂▃▄▅▆▇█".index(block) for block in column) for column in zip(*rows, strict=True)]


def test_traits_are_given_as_each_session_left_them(seasoned):
    report = seasoned("progress kestrel")
    assert report["opening_traits"]["Fighting"] == 30
    assert [each["traits"]["Fighting"] for each in report["sessions"]] == [30, 31]
    assert ["Fighting", "30", "30", "31", "▁▁█"] in map(
        str.split, seasoned.text("progress kestrel").splitlines()
    )


def test_the_chart_rises_and_falls_with_the_balance(seasoned):
    printed = seasoned.text("progress kestrel")
    # Eight rows reach 400.
    assert list(dict.fromkeys(heights(printed))) == [round(64 * karma / 400) for karma in (60, 400, 100, 200)]
    assert ["S1", "S2"] in map(str.split, printed.splitlines())


def test_an_undone_award_leaves_no_spike(seasoned):
    before = seasoned.text("progress kestrel")
    seasoned("award kestrel 5000", "undo")
    assert seasoned.text("progress kestrel") == before


def test_an_imported_log_is_spread_out_though_it_is_one_entry(table):
    Path("log.csv").write_text("Amount,Reason\n140,a\n200,b\n-300,c\n")
    table("import log.csv --character kestrel")
    assert list(dict.fromkeys(heights(table.text("progress kestrel"))))[-3:] == [32, 64, 16]


def test_the_team_stands_side_by_side_within_the_terminal(seasoned, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    lines = seasoned.text("progress").splitlines()
    assert ["Kestrel", "Tin", "Man"] in map(str.split, lines)
    assert max(map(len, lines)) <= 80
    assert [each["earned"] for each in seasoned("progress")["characters"]] == [440, 100]
    assert [each["name"] for each in seasoned("progress tin,rustjaw")["characters"]] == ["Tin Man", "Rustjaw"]


def test_games_with_different_currencies_get_a_chart_each(table):
    table('add Volt "5 6 4 3 5 6" --system icons', "generate Half --origin mutant --dice 50")
    printed = table.text("progress")
    assert "Karma over time" in printed
    assert "Determination over time" in printed
    assert "Half: Karma over time" in table.text("progress half")


@given(st.lists(st.integers(-(10**12), 10**12)))
def test_a_scale_holds_zero_and_every_number_in_a_few_steps(numbers):
    scale = Scale.holding(numbers)
    assert all(0 <= scale.share(number) <= 1 for number in (0, *numbers))
    assert 0 in scale.ticks
    assert 2 <= len(scale.ticks) <= 6
