"""A game takes a folder and a line in `FOLDERS`, and need write no hook that it has no use for."""

import pytest

from ledger import games

GAME = """
from ledger.aggregates.character import HEALTH, KARMA, MAX_HEALTH
from ledger.aggregates.fields import Figure
from ledger.games.game import Game

GAME = Game(
    title="Pulp",
    folders=("pulp",),
    abilities=("brawn", "wits"),
    vitality=HEALTH,
    full_vitality=MAX_HEALTH,
    vital_abilities=("brawn",),
    currency=KARMA,
    scores={"grit": Figure.of(HEALTH)},
    origins=("born",),
    highest_levels={"talent": 2},
)
"""
SHEET = """
from ledger.aggregates.character import HEALTH, MAX_HEALTH

def rating(draft, typed):
    return int(typed)

def abilities_in(draft, typed):
    return tuple(map(int, typed.split()))

def fill_sheet(draft, hero, ready):
    hero.set(MAX_HEALTH, ready.abilities[0])
    hero.set(HEALTH, ready.abilities[0])
"""


@pytest.fixture
def pulp(hero, tmp_path, monkeypatch):
    (tmp_path / "pulp").mkdir()
    (tmp_path / "pulp" / "__init__.py").write_text(GAME)
    (tmp_path / "pulp" / "sheet.py").write_text(SHEET)
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(tmp_path)])
    monkeypatch.setitem(games.FOLDERS, "pulp", "pulp")
    return hero


def test_its_sheets_can_be_made_edited_and_explained(pulp):
    pulp('add Doc "7 3" --system pulp', "grant doc talent:Boxing=2 power:Luck=4", "equip doc Whip --damage 2")
    pulp("adjust doc brawn 9 --why training")
    assert [line["amount"] for line in pulp("why doc grit")["lines"]] == [7, 2]
    assert "Pulp has no rule for `roll`" in pulp.refused("roll doc wits")
