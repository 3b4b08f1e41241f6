import pytest


@pytest.fixture
def hero(hero):
    hero('add Nell "Gd Gd Gd Ex Gd Gd Gd" --system uh --talent Guns=2 --karma 2000')
    return hero


def test_a_talent_gives_a_column_a_level(hero):
    assert hero("attack nell brick --with handgun --dice 1")["rolls"][0]["rank"] == "Remarkable"
    hero("advance nell talent:Guns")
    assert hero("attack nell brick --with handgun --dice 1")["rolls"][0]["rank"] == "Incredible"


def test_any_color_survives_0_health_and_waking_takes_no_feat(hero):
    hero("attack brick nell --type shooting --damage 50 --dice 30,41,1")
    assert hero.sheet("nell")["conditions"] == ["unconscious"]
    assert hero("next")["rolls"] == []
    assert hero.sheet("nell")["health"]["current"] == 20


def test_damage_while_down_uses_negative_health_and_costs_ranks(hero):
    hero("hit nell 50 --dice 99,9", "hit nell 19")
    assert hero.sheet("nell")["negative_health"] == {"current": 42 - 19, "max": 42}
    assert len(hero("hit nell 1 --dice 99")["rolls"]) == 1
    assert hero.sheet("nell")["abilities"]["endurance"]["rank"] == "Good"


def test_excellent_endurance_heals_a_point_every_200_turns(hero):
    hero("adjust nell health 10 --why test", "rest 1h")
    assert hero.sheet("nell")["health"]["current"] == 13


def test_a_rate_above_the_table_says_that_it_is_a_stand_in(hero):
    hero("adjust nell endurance Am --why test", "adjust nell health 10 --why test")
    assert "stand-in" in hero.text("rest 1h")
    assert hero.sheet("nell")["health"]["current"] == 16


def test_mental_damage_has_its_own_track(hero):
    hero("hit nell 12 --type mental")
    sheet = hero.sheet("nell")
    assert (sheet["health"]["current"], sheet["mental_health"]["current"]) == (50, 18)
