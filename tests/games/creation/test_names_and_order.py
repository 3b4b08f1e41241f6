"""What a character may be called, how they are found, and the order of things on a sheet."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from ledger.aggregates import roster
from ledger.cli import completion
from tests.cli.test_completion import completed

GOOD = '"Gd Gd Gd Gd Gd Gd Gd"'


@pytest.fixture
def hero(hero):
    hero(f"add Ace {GOOD} --power Flight=5 --power Claws=5 --talent Pilot --talent Law")
    hero(f'add "Doctor Gloom" {GOOD}', f"add Spider-Ace {GOOD}")
    return hero


@pytest.mark.parametrize(
    "line",
    [
        f"add All {GOOD}",
        "generate ALL --auto",
        "rename ace all",
        "grant ace alias:All",
        "pool form All ace,doctor",
        "import all.csv",
    ],
)
def test_nobody_is_called_all(hero, line):
    Path("all.csv").write_text("Name,F,A,S,E,R,I,P\nAll,Gd,Gd,Gd,Gd,Gd,Gd,Gd\n")
    assert "stands for all" in hero.refused(line)


def test_someone_whom_an_older_release_called_all_can_be_renamed(hero, monkeypatch):
    with monkeypatch.context() as older:
        older.setattr(roster, "listing", roster.Listing)
        hero(f"add All {GOOD}")
    hero("award all 5", "rename all Allie", "award all 1")
    assert [hero.sheet(name)["karma"]["current"] for name in ("allie", "ace")] == [36, 31]


def test_a_name_is_found_by_any_word_and_its_start_wins(hero):
    hero("award glo,ac 5", "pool form 'The Watch' gloom,ace", "pool show watch")
    assert [hero.sheet(word)["name"] for word in ("GLO", "ace", "ac")] == ["Doctor Gloom", "Ace", "Ace"]
    assert "no character" in hero.refused("sheet loom")
    hero(f'add "Kid Gloom" {GOOD}')
    assert "Doctor Gloom or Kid Gloom" in hero.refused("sheet gloom")
    hero(f"add Gloomy {GOOD}")
    assert hero.sheet("gloom")["name"] == "Gloomy"


def test_tab_completes_any_word(hero):
    assert completed(hero, "sheet glo") == ['sheet "Doctor Gloom"']
    assert completed(hero, "award ace,glo") == ['award "ace,Doctor Gloom"']
    assert completion.names(SimpleNamespace(params={"ledger": hero.location}), "ace,glo") == ["ace,gloom"]


@pytest.mark.parametrize(
    "line",
    [
        "condition ace prone --end",
        "remove ace power:Flight",
        "remove ace talent:Pilot",
        "remove ace equipment:Rope",
    ],
)
def test_an_undo_puts_things_back_in_their_places(hero, line):
    hero("condition ace prone", "condition ace blinded", "equip ace Rope", "equip ace Lamp")
    before = hero.sheet("ace")
    entry = hero(line, "undo")["entry"]
    assert hero.sheet("ace") == before
    assert hero(f"sheet ace --at {entry}") == {**before, "at": entry}
    hero("rebuild")
    assert hero.sheet("ace") == before
