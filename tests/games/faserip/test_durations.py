"""Of two spells of one condition, the longer stands."""

import pytest


@pytest.fixture
def hero(hero):
    hero('add Wren "Rm Gd Pr Gd Gd Gd Gd"')
    return hero


def stun(*die):
    """Red to hit, and white on the Stun check."""
    return f"attack wren ace --dice {','.join(map(str, (99, 10, *die)))}"


def left(hero):
    return hero.sheet("ace")["turns_left"]


@pytest.mark.parametrize("dice", [(8, 2), (2, 8)])
def test_two_stuns_last_as_long_as_the_longer(hero, dice):
    hero(*map(stun, dice))
    assert left(hero) == {"unconscious": 8, "stunned": 8}


def test_the_die_may_come_later(hero):
    hero(stun(8), stun(), "next", "check ace --dice 2")
    assert left(hero) == {"unconscious": 7, "stunned": 7}


def test_nobody_wakes_while_the_die_for_a_second_spell_is_awaited(hero):
    hero(stun(1), stun(), "next", "check ace --dice 6")
    assert left(hero) == {"unconscious": 6, "stunned": 6}


def test_running_out_of_health_shortens_no_sleep(hero):
    hero("condition ace unconscious --turns 50", "hit ace 40 --dice 99,2")
    assert left(hero) == {"unconscious": 50}


def test_a_stun_puts_no_end_to_what_the_judge_left_open(hero):
    hero("condition ace unconscious", stun(1), "rest 1h")
    assert hero.sheet("ace")["conditions"] == ["unconscious"]
    hero("condition ace unconscious --end", stun(1), "next")
    assert hero.sheet("ace")["conditions"] == []


@pytest.mark.parametrize("condition", ["stunned", "blinded"])
def test_the_judge_shortens_a_condition_only_by_ending_it(hero, condition):
    hero(f"condition ace {condition} --turns 8")
    assert "--end" in hero.text(f"condition ace {condition} --turns 2")
    assert left(hero) == {condition: 8}
    hero(f"condition ace {condition}", f"condition ace {condition} --turns 2", "rest 1h")
    assert hero.sheet("ace")["conditions"] == [condition]
    hero(f"condition ace {condition} --end", f"condition ace {condition} --turns 2")
    assert left(hero) == {condition: 2}


def test_the_judge_may_give_the_turns_in_place_of_the_die(hero):
    hero(stun(), "check ace --waive", "condition ace unconscious --turns 5")
    assert left(hero) == {"unconscious": 5}
