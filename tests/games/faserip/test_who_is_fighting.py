"""`initiative` with no names. Everyone has Good Intuition, so the dice alone decide."""

import pytest


@pytest.fixture
def hero(hero):
    hero('add Gloom "Gd Gd Gd Gd Gd Gd Gd" --npc', 'add Bob "Gd Gd Gd Gd Gd Gd Gd"')
    return hero


def order(hero, dice):
    return hero(f"initiative --dice {dice}")["events"][0]["text"].removeprefix("Initiative: ")


def test_typed_dice_keep_the_order_of_the_call(hero):
    hero("initiative ace,brick --dice 2,8", "next")
    assert [order(hero, dice) for dice in ("9,3", "3,9", "9,3")] == [
        "Ace, then Brick.",
        "Brick, then Ace.",
        "Ace, then Brick.",
    ]


def test_a_side_keeps_its_die_when_its_first_member_falls_and_has_them_back(hero):
    hero("initiative ace,brick,bob --dice 2,8", "condition ace unconscious --turns 1")
    assert order(hero, "9,3") == "Bob, then Brick."
    hero("next")
    assert order(hero, "9,3") == "Ace and Bob, then Brick."


def test_nobody_is_drawn_in_for_being_on_the_roster(hero):
    assert order(hero, "9,3") == "Ace, then Bob."
    hero("initiative ace,brick --dice 5,4", "rest 1h")
    assert order(hero, "9,3") == "Ace, then Brick."


def test_an_attack_joins_the_fight_until_names_or_a_rest_begin_another(hero):
    hero("attack ace brick --dice 1")
    assert order(hero, "9,3") == "Ace, then Brick."
    hero("attack gloom ace --dice 1")
    assert order(hero, "9,3") == "Ace, then Brick and Gloom."
    hero("initiative gloom,ace --dice 5,4")
    assert order(hero, "9,3") == "Gloom, then Ace."
    hero("rest 1h", "attack bob brick --dice 1")
    assert order(hero, "9,3") == "Brick, then Bob."
