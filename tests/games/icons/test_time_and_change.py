"""What lasts, and what does not, when time passes or an ability changes."""

import pytest

from tests.games.icons.test_generation import FIVES, FLIGHT, THREE_SLOTS, command


def test_the_longer_spell_stands(table):
    table("condition spark stunned --turns 5", "condition spark stunned --turns 2")
    assert table.sheet("spark")["turns_left"] == {"stunned": 5}


def test_someone_at_no_stamina_does_not_wake_with_a_shorter_spell(table):
    table("condition spark unconscious --turns 1", "hit spark 9 --direct")
    table("condition spark unconscious --turns 1", "next")
    assert table.sheet("spark")["conditions"] == ["unconscious"]


def test_a_rest_ends_holds(table):
    table("attack prickle brute --type grappling --dice 6,1", "next")
    assert table.sheet("brute")["conditions"] in (["held"], ["partially-held"])
    table("rest 5w")
    assert table.sheet("brute")["conditions"] == []


def test_a_rest_drops_a_pending_check_even_of_someone_unhurt(table):
    table("attack prickle brute --damage 2 --dice 6,1", "next")
    assert table.sheet("brute")["pending"] == ["slam"]
    table("rest 5w")
    assert table.sheet("brute")["pending"] == []


def test_a_rest_kills_nobody_unasked(table):
    table("condition spark dying")
    assert "Spark would die" in table.refused("rest 1m")
    table("rest 1m --let-die")
    assert table.sheet("spark")["conditions"] == ["dead"]


@pytest.mark.parametrize(
    "fall", ["adjust prickle strength 3 --why drained", "advance prickle strength --swap prowess"]
)
def test_damage_stays_taken_when_stamina_falls_and_returns(table, fall):
    table("hit prickle 13 --direct", fall, "adjust prickle strength 9 --why restored")
    assert table.sheet("prickle")["stamina"] == {"current": 2, "max": 15}


def test_a_paused_hero_s_determination_counts_the_powers_to_come(hero):
    hero(command([*FIVES, THREE_SLOTS, *FLIGHT, 7], origin="transformed"))
    sheet = hero.sheet("nova")
    assert (sheet["generation"], sheet["determination"]["current"]) == ("powers", 6 - 3)


def test_a_dialogue_that_is_broken_off_leaves_a_hero_who_can_play(hero):
    from ledger import Generate

    request = Generate(name="Nova", system="icons", origin="transformed", replies=("swap=",))
    hero.execute(request, dice=[3, 4] * 6 + [3, 3])
    sheet = hero.sheet("nova")
    assert (sheet["stamina"]["current"], sheet["determination"]["current"]) == (10, 6 - 3)
