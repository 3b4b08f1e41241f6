import pytest

SURVIVES, FAILS = 99, 1


@pytest.fixture
def hero(hero):
    hero('add Vic "Gd Rm Gd Ex Gd Gd Gd" --karma 500')
    return hero


def health(hero, name="vic"):
    return hero.sheet(name)["health"]["current"]


def endurance(hero, name="vic"):
    return hero.sheet(name)["abilities"]["endurance"]["number"]


def conditions(hero, name="vic"):
    return set(hero.sheet(name)["conditions"])


def test_health_stays_between_0_and_its_maximum(hero):
    hero("hit vic 5", "heal vic 50")
    assert health(hero) == 70
    hero(f"hit vic 500 --dice {SURVIVES},3")
    assert (health(hero), conditions(hero)) == (0, {"unconscious"})


def test_waking_takes_a_feat_and_gives_the_endurance_number(hero):
    hero(f"hit vic 70 --dice {SURVIVES},2", "next", "next --dice 40,1")
    assert conditions(hero) == {"unconscious"}
    hero("next --dice 41")
    assert (health(hero), conditions(hero)) == (20, set())


def test_a_knock_out_without_its_dice_waits_as_one_check(hero):
    hero("attack brick vic --damage 70 --dice 30")
    assert hero.sheet("vic")["pending"] == ["kill"]
    hero(f"check vic --dice {SURVIVES}")
    assert hero.sheet("vic")["pending"] == ["duration"]


def test_waiving_the_check_does_not_leave_someone_out_for_ever(hero):
    hero("attack brick vic --damage 70 --dice 30", "check vic --waive", "next --dice 90")
    assert conditions(hero) == set()


def test_healing_brings_someone_round(hero):
    hero(f"hit vic 70 --dice {SURVIVES},9", "heal vic 5")
    assert (health(hero), conditions(hero)) == (5, set())


def test_healing_or_death_drops_the_checks_that_a_knock_out_left_waiting(hero):
    hero("attack brick vic --damage 70 --dice 30", "heal vic 5", f"hit ace 40 --dice {FAILS}")
    hero("rest 9t --let-die")
    assert (hero.sheet("vic")["pending"], hero.sheet("ace")["pending"], conditions(hero, "ace")) == (
        [],
        [],
        {"dead"},
    )
    assert "dead" in hero.refused("advance ace fighting")


def test_dying_loses_a_rank_a_turn_and_death_comes_after_shift_0(hero):
    hero(f"hit vic 70 --dice {FAILS},9")
    numbers = [endurance(hero)]
    for _ in range(4):
        hero("next")
        numbers.append(endurance(hero))
    assert numbers == [15, 7, 4, 2, 0]
    assert "dying" in conditions(hero)
    assert hero.sheet("vic")["health"]["max"] == 70
    hero("next")
    assert conditions(hero) == {"dead"}
    assert "dead" in hero.refused("heal vic 5")


def test_50_karma_buys_a_turn(hero):
    hero(f"hit vic 70 --dice {FAILS},9", "hold-on vic", "next")
    assert (endurance(hero), hero.sheet("vic")["karma"]["current"]) == (15, 450)
    hero("next")
    assert endurance(hero) == 7


def test_200_karma_buys_a_fresh_feat(hero):
    hero(f"hit vic 70 --dice {FAILS},9", f"hold-on vic --feat --dice {FAILS}")
    assert "dying" in conditions(hero)
    hero(f"hold-on vic --feat --dice {SURVIVES},1")
    assert (conditions(hero), hero.sheet("vic")["karma"]["current"]) == ({"unconscious", "impaired"}, 100)


def test_aid_ends_dying_and_adds_1d10_hours(hero):
    hero(f"hit vic 70 --dice {FAILS},9", "aid vic --dice 2")
    assert hero.sheet("vic")["turns_left"] == {"unconscious": 9 + 2 * 600}
    assert "not dying" in hero.refused("aid vic")


def test_first_aid_restores_a_rank(hero):
    hero("grant ace 'talent:First Aid'", f"hit vic 70 --dice {FAILS},9", "next", "aid vic --helper ace")
    assert endurance(hero) == 15


@pytest.mark.parametrize(
    ("turns", "care", "saved"),
    [(5, "first-aid", True), (6, "first-aid", False), (20, "medicine", True), (21, "medicine", False)],
)
def test_skill_reaches_past_shift_0(hero, turns, care, saved):
    hero(f"hit vic 70 --dice {FAILS},9", "rest 4t", f"rest {turns}t --let-die")
    assert (hero.run(f"aid vic --care {care}").code == 0) is saved
    assert ("dead" not in conditions(hero)) is saved


def test_reaching_shift_0_risks_each_physical_ability_above_good(hero):
    hero(f"hit vic 70 --dice {FAILS},9", "rest 4t", f"aid vic --dice 1,{FAILS},{SURVIVES}")
    sheet = hero.sheet("vic")
    assert [each["normal"] for each in sheet["abilities"].values()][:4] == [10, 25, 10, 20]
    assert sheet["health"]["max"] == 65


def test_impairment_costs_two_columns_until_every_rank_is_back_at_one_a_week(hero):
    hero("attack brick vic --with knife --dice 99,1", "next", "aid vic")
    assert hero("roll vic agility")["rolls"][0]["rank"] == "Good"
    hero("rest 1w")
    assert (endurance(hero), conditions(hero)) == (15, {"impaired"})
    hero("rest 1d --care vic")
    assert (endurance(hero), conditions(hero)) == (20, set())


def test_recovery_comes_ten_turns_after_the_last_damage_once_a_day(hero):
    hero("hit vic 10", "rest 5t", "hit vic 40", "rest 9t")
    assert health(hero) == 20
    hero("next")
    assert health(hero) == 40
    hero("hit vic 10", "rest 10t")
    assert health(hero) == 30


@pytest.mark.parametrize(
    ("setting", "rest", "healed"),
    [("day", "1d", 50), ("day", "12h", 25), ("day", "1d --care brick", 100), ("hour", "2h", 100)],
)
def test_rest_heals_the_endurance_number(hero, setting, rest, healed):
    hero(f"rule set healing {setting}", "adjust brick health 20 --why test", f"rest {rest}")
    assert health(hero, "brick") == 20 + healed


def test_rest_in_pieces_heals_as_much_as_rest_at_once(hero):
    hero("adjust vic health 20 --why test", *["rest 90m"] * 16)
    assert health(hero) == 40


def test_a_robot_is_rebuilt_with_no_karma(hero):
    hero('add Tin "Ty Ty Ty Fe Ty Ty Ty" --origin robot')
    assert "needs no rebuilding" in hero.refused("reactivate tin")
    hero(f"hit tin 20 --dice {FAILS},1", "next", "reactivate tin --helper ace --dice 45")
    assert conditions(hero, "tin") == {"dead"}
    hero("reactivate tin --helper ace --dice 46")
    sheet = hero.sheet("tin")
    assert (sheet["conditions"], sheet["health"]["current"], sheet["karma"]["current"]) == ([], 20, 0)


def test_an_immortal_s_death_takes_the_fund_and_one_share_of_the_pool(hero):
    hero(
        "grant vic power:Immortality=0",
        "pool form Duo ace,vic",
        "pool give ace 101",
        "bank vic 60 --for power",
    )
    hero(f"hit vic 70 --dice {FAILS},9", "rest 5t --let-die")
    karma = hero.sheet("vic")["karma"]
    assert (karma["current"], karma["fund"], hero("pool show duo")["karma"]) == (0, 0, 51)


def test_the_judge_s_own_conditions_expire(hero):
    hero("condition vic blinded --turns 2", "next")
    assert conditions(hero) == {"blinded"}
    hero("next")
    assert conditions(hero) == set()
