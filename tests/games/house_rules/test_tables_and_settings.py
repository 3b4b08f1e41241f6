from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ledger.games.shared import catalog
from rules.tables import rolled

ACE = 'add Ace "Gd Gd Gd Gd Gd Gd Gd"'
ROLLED = [name for name, table in catalog.tables().items() if getattr(table.rows()[0], "roll_lo", None)]


def edit(hero, table, old, new):
    hero(f"table show {table} mine.csv")
    text = Path("mine.csv").read_text()
    assert old in text
    Path("mine.csv").write_text(text.replace(old, new))


@pytest.mark.parametrize("name", catalog.tables())
def test_every_table_loads_again_as_it_is_shown(hero, name):
    shipped = catalog.tables()[name].rows()
    hero(f"table show {name} mine.csv", f"table load {name} mine.csv")
    shown = hero(f"table show {name}")
    assert shown["version"] == "the Judge's"
    assert catalog.tables()[name].rows(hero.text(f"table show {name}")) == shipped


@given(st.sampled_from(ROLLED), st.data())
def test_every_face_of_a_rolled_table_has_exactly_one_row(name, data):
    rows = [row for row in catalog.tables()[name].rows() if row.roll_lo is not None]
    face = data.draw(st.integers(min(row.roll_lo for row in rows), max(row.roll_hi for row in rows)))
    # A table may hold several columns, each of which starts again at the lowest face.
    columns = sum(row.roll_lo == min(each.roll_lo for each in rows) for row in rows)
    assert sum(row.roll_lo <= face <= row.roll_hi for row in rows) == columns
    assert rolled(rows, face).roll_lo <= face


def test_a_loaded_table_counts_from_its_entry_on_and_needs_no_file(hero):
    hero(ACE, "award ace rescue")
    edit(hero, "awards", "a rescue,each,20", "a rescue,each,35")
    hero("table load awards mine.csv")
    Path("mine.csv").unlink()
    hero("award ace rescue", "table load awards --shipped", "award ace rescue", "rebuild")
    assert [line["amount"] for line in hero("karma ace")["lines"]] == [30, 20, 35, 20]


def test_the_universal_table_itself_can_be_replaced(hero):
    edit(hero, "universal", "Good,46", "Good,20")
    hero(ACE, "table load universal mine.csv")
    assert hero("roll ace f --dice 20")["rolls"][0]["color"] == "green"
    assert hero("odds ace f")["white"] == 19


@pytest.mark.parametrize(
    ("table", "old", "new", "says"),
    [
        ("fumbles", "2,3,", "3,3,", "gap before row 3"),
        ("fumbles", "2,3,", "1,3,", "Row 3 overlaps row 2"),
        ("universal", "Good,", "Great,", "Row 6: rank can't be 'Great'"),
        ("universal", "Good,46,76", "Good,80,76", "Row 6"),
        ("universal", "Good,46,76,98\n", "", "no row has the rank Good"),
        ("prices", "ability,0,10", "ability,0,ten", "Row 2"),
        ("battle-effects", "blunt,miss,hit,slam", "blunt,miss,hit,tickle", "can't give tickle"),
    ],
)
def test_a_broken_table_is_refused_with_its_row(hero, table, old, new, says):
    edit(hero, table, old, new)
    assert says in hero.refused(f"table load {table} mine.csv")


def test_a_table_as_a_spreadsheet_saves_it(hero):
    text = "Our awards\r\n\r\nKarma;DEED\r\n1,200;Save The World\r\n3.0E+01;Wave\r\n"
    Path("mine.csv").write_bytes(text.encode("utf-16"))
    hero(ACE, "table load awards mine.csv", "award ace save-the-world")
    assert hero("karma ace")["balance"] == 1230
    assert [row[3] for row in hero("table show awards")["rows"]] == ["karma", "1200", "30"]


def test_a_cell_that_looks_like_a_formula_is_shown_as_text(hero):
    Path("mine.csv").write_text("deed,label,karma\nboast,=1+1,-5\n")
    hero("table load awards mine.csv")
    assert "boast,'=1+1,,-5" in hero.text("table show awards")


@pytest.mark.parametrize("setting", catalog.settings().values(), ids=lambda setting: setting.name)
def test_every_setting_takes_its_own_default_and_refuses_nonsense(hero, setting):
    hero(["rule", "set", setting.name, setting.default])
    assert setting.choices in hero.refused(["rule", "set", setting.name, "purple"])


def test_a_setting_can_be_put_back(hero):
    hero("rule set healing hour")
    assert {each["name"]: each["value"] for each in hero("rule list")["settings"]}["healing"] == "hour"
    hero("rule set healing default")
    assert {each["name"]: each["value"] for each in hero("rule list")["settings"]}["healing"] == "day"
