"""What a roll stores, and the sentences that are made from it."""

import shutil
from pathlib import Path

import pytest

from ledger.aggregates.dice import Shift
from ledger.aggregates.events.rolls import RollMade
from ledger.aggregates.format_1 import upcast
from ledger.errors import Refusal
from ledger.reports.wording import words
from ledger.reports.wording.rolls import why
from ledger.requests.defend import Defend
from rules.marvel.initiative import ranked
from rules.marvel.weapons import pulled_damage
from tests.conftest import Hero

ACE, BRICK = "character-2-1", "character-3-1"
NAMES = {ACE: "Ace", BRICK: "Brick"}


def last_roll(hero, line):
    number = hero(line)["entry"]
    [(_, events)] = hero.book.store.read(number, number)
    return next(event for event in events if isinstance(event, RollMade))


def test_an_attack_says_who_attacked_whom_with_what(hero):
    attack = last_roll(hero, "attack ace brick --with knife --dice 2")
    assert (attack.stream, attack.targets, attack.weapon, attack.roll.of) == (ACE, (BRICK,), "Knife", "edged")
    assert words(attack, NAMES.get).text == "Ace attacks Brick (Knife, edged): white on 2, miss."


def test_a_shift_holds_its_cause_and_is_told_under_the_names_of_today(hero):
    hero("defend brick dodge --dice 100")
    attack = last_roll(hero, "attack ace brick --with handgun --range 2 --shift 1 --dice 2")
    assert attack.roll.shifts == (Shift(1, "judge"), Shift(-1, "range", 2), Shift(-6, "dodge", BRICK))
    assert words(attack, {**NAMES, BRICK: "Slab"}.get).detail == (
        "Good, +1CS by the Judge, -1CS at 2 areas, -6CS Slab's dodge: Shift 0"
    )


@pytest.mark.parametrize(
    ("line", "glimpse"),
    [
        ("roll brick agility --dice 100", "Brick rolls Agility: red, a success."),
        ("roll brick agility --vs Fb", "Brick rolls Agility: automatic, a success."),
        ("attack brick ace --dice 2", "Brick attacks Ace (blunt): white, miss."),
        ("defend brick dodge --dice 100", "Brick rolls a dodge: red, -6CS."),
    ],
)
def test_a_glimpse_of_a_roll_has_no_total_and_no_rank(hero, line, glimpse):
    assert words(last_roll(hero, line), NAMES.get, sees_sheet=False) == (glimpse, None)


def test_a_name_with_braces_and_brackets_stays_text(hero):
    hero("grant ace 'power:{who} [x]=Gd'")
    made = last_roll(hero, "roll ace '{who}' --dice 100")
    assert words(made, NAMES.get).text == "Ace rolls {who} [x]: red on 100, a success."


def test_a_shift_of_format_1_keeps_its_words():
    shifts = [{"columns": -2, "why": "Crag's {dodge}"}]
    roll = {"purpose": "Agility", "success": True, "result": "success", "shifts": shifts}
    [shift] = RollMade(**upcast("roll.made.v1", {"text": "", "roll": roll})[1]).roll.shifts
    assert (shift.columns, why(shift, NAMES.get)) == (-2, "Crag's {dodge}")


def test_an_edge_won_in_format_1_still_gives_its_shift():
    """The sample ends with Bolt's red evasion of Crag."""
    old = Hero(shutil.copy(Path(__file__).parents[2] / "format" / "1" / "campaign.db", "old.db"))
    with old.host:
        [roll] = old("attack bolt crag --why 'He is quick.' --dice 2")["rolls"]
    assert {"columns": 2, "why": "after evading"} in roll["shifts"]


def test_an_option_is_refused_by_its_field_and_the_terminal_spells_the_flag(hero):
    with pytest.raises(Refusal) as refused:
        hero.execute(Defend(name="ace", kind="dodge", aimed=True))
    assert (refused.value.code, refused.value.facts["option"]) == ("option-misplaced", "aimed")
    assert "--" not in str(refused.value)
    assert "--favor is only for a roll on popularity" in hero.refused("roll ace agility --favor unique")
    hero('add Iris "3 3 3 3 3 3" --system icons')
    assert "Use --determined with --tag instead." in hero.refused("roll iris prowess --karma red")


@pytest.mark.parametrize(
    ("rerolls", "order"), [(True, (("b",), ("c",), ("a",))), (False, (("b",), ("a", "c")))]
)
def test_tied_sides_roll_again_only_among_themselves(rerolls, order):
    scores = iter([4, 7, 4, 2, 9])
    assert ranked("abc", lambda side: next(scores), rerolls_ties=lambda: rerolls) == order


@pytest.mark.parametrize(("most", "areas", "dealt"), [(3, 0, 3), (3, 5, 10), (90, 5, 40)])
def test_a_charger_can_pull_all_but_two_points_an_area(most, areas, dealt):
    assert pulled_damage(40, most, areas) == dealt
