"""A generation that format 1 left paused carries on with the dice and choices that it held.

The archives in `1-paused` were written by that release, and are never regenerated.
"""

from pathlib import Path

import pytest

import ledger
from ledger.aggregates.journal import Play
from ledger.amending import decide_again
from ledger.engine.corrections.sameness import comes_out_the_same
from ledger.engine.corrections.sheets import Sheets
from ledger.errors import Refusal
from ledger.requests.generate import Generate
from tests.conftest import Hero

SAMPLES = Path(__file__).parent / "1-paused"


@pytest.fixture
def hero(hero, game):
    ledger.restore(SAMPLES / f"{game}.jsonl", "old.db")
    old = Hero("old.db")
    with old.host:
        yield old


def abilities(sheet, figure="number"):
    return [ability[figure] for ability in sheet["abilities"].values()]


@pytest.mark.parametrize("game", ["marvel"])
def test_the_books_mutant_and_a_power_that_awaits_its_rank(hero):
    hero("generate Two --dice 87,02,37,21,84", "generate Sky --dice 99")
    two, (flight,) = hero.sheet("Two"), hero.sheet("Sky")["powers"]
    assert (abilities(two), two["identity"]) == ([36, 8, 5, 46, 1, 8, 8], "secret")
    assert (flight["name"], flight["rank"]) == ("Flight", "Monstrous")


@pytest.mark.parametrize("game", ["universal-heroes"])
def test_a_chosen_order_of_tables_and_a_second_gamble(hero):
    hero("generate Scout --dice 97,97,97,97", "generate Punter --dice 71")
    assert abilities(hero.sheet("Scout")) == [20, 10, 10, 20, 50, 30, 20]
    assert abilities(hero.sheet("Punter")) == [20, 10, 20, 20, 20, 30, 40]
    assert "2 abilities at most" in hero.refused("generate Punter --choose gamble=psyche --dice 50")


@pytest.mark.parametrize("game", ["icons"])
def test_half_thrown_pairs(hero):
    hero("generate Prickle --dice 2,5,6,1,2,2,2,5,5", "generate Nova --dice 4")
    assert abilities(hero.sheet("Prickle"), "level") == [3, 3, 9, 2, 3, 6]
    assert [(power["name"], power["level"]) for power in hero.sheet("Nova")["powers"]] == [("Flight", 5)]


@pytest.mark.parametrize(
    ("game", "name", "awaited"),
    [
        ("marvel", "Sky", "d100 for the rank of Flight"),
        ("icons", "Prickle", "d6 for Coordination (second die)"),
    ],
)
def test_a_command_that_adds_nothing_writes_nothing(hero, name, awaited):
    with pytest.raises(Refusal) as refused:
        hero.execute(Generate(name=name), dice=())
    assert (refused.value.code, refused.value.facts["prompt"]) == ("awaits-a-die", f"Roll a {awaited}.")


# Not Nova's: that release left her empty slots out of the Determination that she has for now.
@pytest.mark.parametrize(
    ("game", "number"),
    [("marvel", 2), ("marvel", 3), ("universal-heroes", 2), ("universal-heroes", 3), ("icons", 2)],
)
def test_a_paused_entry_comes_out_the_same_when_decided_again(hero, number):
    entry, events = hero.book.store.booked(number)
    played = Play(number, entry.decision, events)
    then = Sheets(lambda stream: hero.book.store.load(stream, number - 1))
    again = decide_again(played, (played.number,), then.state)
    assert comes_out_the_same(played, again, then)
    assert again.decision.dice == entry.decision.dice
