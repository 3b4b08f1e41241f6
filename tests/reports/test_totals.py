"""Every row of totals adds up, wherever it is shown."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

OUT = ("lost", "spent", "advancement", "banked", "pooled")
MOVES = [
    *("award ace 170", "award ace -45", "award ace -50%", "spend ace 10", "advance ace reason"),
    *("bank ace 60 --for ability", "pool give ace 25", "pool form Watch ace,bob", "pool leave ace"),
    *("adjust ace karma 333 --why audit", "adjust ace fund 70 --why audit", "import log.csv --character ace"),
    *("award owl 2", "spend owl 1", "adjust owl determination 1 --why audit"),
    *("session start Evening", "session end", "undo", "redo"),
]


@pytest.fixture
def pair(hero):
    """Ace and Bob open on 30."""
    hero('add Ace "Gd Gd Gd Gd Gd Gd Gd"', 'add Bob "Gd Gd Gd Gd Gd Gd Gd"')
    return hero


def adds_up(row):
    return row["opening"] + row["earned"] + row["other"] - sum(row[key] for key in OUT) == row["balance"]


@settings(max_examples=40)
@given(moves=st.lists(st.sampled_from(MOVES), min_size=8, max_size=20))
def test_the_opening_and_the_columns_make_the_balance(pair, moves):
    Path("log.csv").write_text("Amount,Reason,Type\n90,Start,opening\n40,A cat,award\n-5,A roll,spent\n")
    with pair.book.batch(dry_run=True):
        pair('add Owl "4 4 4 4 4 4" --system icons')
        for move in ["award ace 200", *moves]:
            pair.run(move)
        for report in pair("progress")["characters"]:
            sheet = pair.sheet(report["name"])
            assert report["balance"] == sheet[report["currency"].lower()]["current"]
            assert [row for row in (report, *report["sessions"]) if not adds_up(row)] == []
            if report["currency"] == "Karma":
                assert report["banked"] == sheet["karma"]["fund"]
        pair.run("session start Last")
        assert all(map(adds_up, pair("session end")["session"]["heroes"]))


def test_banking_pooling_and_adjusting_have_columns_everywhere(pair, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    pair("session start One", "award ace 170", "bank ace 60 --for ability", "pool form Watch ace,bob")
    pair("pool give ace 25", "adjust ace karma 118 --why audit", "export page.html")
    row = ["30", "+170", "0", "0", "0", "-60", "-25", "+3", "118"]
    for line in ("progress ace", "progress", "session end"):
        assert row in [each.split()[-9:] for each in pair.text(line).splitlines()]
    page = Path("page.html").read_text("utf-8")
    rows = [re.findall(r'<td class="figure">(.*?)<', each) for each in page.split("<tr>")]
    assert rows.count(row) == 3  # The team's table, the session, and Ace's in all.


def test_what_a_fund_pays_comes_off_what_was_banked(pair):
    pair("session start One", "award ace 170", "bank ace 60 --for ability", "session end")
    pair("session start Two", "advance ace reason")  # A point at 10 costs 100, and the fund has 60.
    keys = ("opening", "advancement", "banked", "balance")
    rows = [[each[key] for key in keys] for each in pair("progress ace")["sessions"]]
    assert rows == [[30, 0, 60, 140], [140, 100, -60, 100]]
