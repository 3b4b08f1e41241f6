"""Dice against expectation. On the Remarkable column green begins at 36, yellow at 66 and red at 95."""

from pathlib import Path

import pytest


def throw(table, *faces, trait="fighting"):
    Path("rolls.txt").write_text("".join(f"kestrel {trait} {face}\n" for face in faces))
    table("run rolls.txt")


def kestrels(table):
    return table("luck kestrel")["characters"][0]


def test_each_roll_is_measured_against_its_own_column(table):
    throw(table, 35, 36, 66, 95)
    throw(table, 26, trait="agility")  # Amazing: 26, 56 and 91.
    typed = kestrels(table)["typed"]
    assert (typed["rolls"], typed["average"], typed["expected"]) == (5, 51.6, 50.5)
    assert typed["colors"] == {
        "white": {"seen": 1, "expected": pytest.approx(4 * 0.35 + 0.25)},
        "green": {"seen": 2, "expected": pytest.approx(4 * 0.30 + 0.30)},
        "yellow": {"seen": 1, "expected": pytest.approx(4 * 0.29 + 0.35)},
        "red": {"seen": 1, "expected": pytest.approx(4 * 0.06 + 0.10)},
    }


def test_a_color_bought_with_karma_is_not_luck(table):
    table("roll kestrel fighting --karma yellow --dice 41")
    assert kestrels(table)["typed"]["colors"]["green"]["seen"] == 1


def test_typed_and_rolled_dice_are_kept_apart(table):
    table("roll kestrel f --dice 10", "roll kestrel f", "roll kestrel f")
    report = kestrels(table)
    assert (report["typed"]["rolls"], report["rolled"]["rolls"]) == (1, 2)


def test_an_amended_die_counts_once_and_an_undone_one_is_owned_up_to(table):
    table("roll kestrel f --dice 17", "amend 6 --dice 71", "roll kestrel f --dice 2", "undo")
    report = kestrels(table)
    assert (report["typed"]["rolls"], report["typed"]["average"], report["undone"]) == (1, 71, 1)
    assert "1 roll undone" in table.text("luck")


@pytest.mark.parametrize(
    ("faces", "verdict", "words"),
    [
        ([100] * 29, "too-few", "Too few to judge"),
        # With 30 rolls the standard error is 5.27, so 1.96 of them reach from 40.2 to 60.8.
        ([60] * 30, "ordinary", "7% of the time"),
        ([61] * 30, "high", "1 time in 22"),
        ([1] * 30, "low", "less than 1 time in 1,000"),
    ],
)
def test_the_verdict(table, faces, verdict, words):
    throw(table, *faces)
    assert kestrels(table)["typed"]["verdict"] == verdict
    assert words in table.text("luck kestrel")


def test_icons_dice_average_zero_and_have_no_colors(table):
    table('add Volt "5 6 4 3 5 6" --system icons', "roll volt prowess --vs 5 --dice 6,2")
    typed = table("luck volt")["characters"][0]["typed"]
    assert (typed["dice"], typed["average"], typed["expected"], typed["colors"]) == ("d6-d6", 4, 0, None)


def test_with_no_name_it_covers_the_players_and_not_initiative_dice(table):
    table("initiative kestrel,rustjaw", "roll rustjaw f")
    assert table.text("luck").split("\n\n") == ["Kestrel: no rolls yet.", "Tin Man: no rolls yet.\n"]
