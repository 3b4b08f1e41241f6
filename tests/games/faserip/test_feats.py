import pytest


def roll(hero, line):
    return hero(f"roll {line}")["rolls"][0]


def karma(hero):
    return hero.sheet("ace")["karma"]["current"]


def test_the_intensity_is_measured_after_shifts(hero):
    assert roll(hero, "ace strength --vs Gd --dice 75")["success"] is False
    assert roll(hero, "ace strength --vs Gd --shift 1 --dice 41")["success"] is True


def test_automatic_and_impossible_feats_need_no_die(hero):
    easy, hopeless = roll(hero, "ace strength --vs Fe"), roll(hero, "ace strength --vs Rm")
    assert (easy["die"], easy["success"]) == (None, True)
    assert (hopeless["die"], hopeless["success"]) == (None, False)


def test_the_judge_may_demand_the_roll_anyway(hero):
    assert roll(hero, "ace strength --vs Fe --anyway --dice 45")["success"] is False
    assert roll(hero, "ace strength --vs Rm --anyway --dice 98")["success"] is True


def test_the_disputed_edges_are_settings(hero):
    hero("rule set feats.automatic 4", "rule set feats.impossible no")
    assert roll(hero, "ace strength --vs Fe --dice 45")["success"] is False
    assert roll(hero, "ace strength --vs Un --dice 98")["success"] is True


@pytest.mark.parametrize(("die", "paid", "total"), [(41, 35, 76), (70, 10, 80), (95, 10, 100)])
def test_karma_buys_a_color_for_at_least_10(hero, die, paid, total):
    made = roll(hero, f"ace fighting --karma yellow --dice {die}")
    assert (made["karma"], made["total"], karma(hero)) == (paid, total, 500 - paid)


def test_a_color_out_of_reach_pays_only_the_least(hero):
    hero("adjust ace karma 30 --why test")
    made = roll(hero, "ace fighting --karma red --dice 20")
    assert (made["karma"], made["color"], karma(hero)) == (10, "white", 20)


def test_declaring_karma_takes_10_in_hand(hero):
    hero("adjust ace karma 9 --why test")
    assert "10 Karma" in hero.refused("roll ace fighting --karma green --dice 99")


def test_a_cap_on_karma_puts_a_color_out_of_reach(hero):
    hero("rule set karma.maximum-spend 20")
    assert roll(hero, "ace fighting --karma yellow --dice 56")["karma"] == 20
    assert roll(hero, "ace fighting --karma yellow --dice 55")["karma"] == 10


def test_a_roll_shows_each_shift_and_why(hero):
    hero("grant ace talent:Medicine", "condition ace impaired")
    made = roll(hero, "ace reason --talent med --shift 3 --dice 50")
    assert {each["why"]: each["columns"] for each in made["shifts"]} == {
        "by the Judge": 3,
        "Medicine": 1,
        "impaired": -2,
    }
    assert made["rank"] == "Remarkable"


def test_a_talent_or_a_power_can_be_rolled_by_name(hero):
    hero("grant ace talent:Chemistry")
    assert roll(hero, "ace chemistry")["rank"] == "Excellent"
    assert roll(hero, "ace flight")["rank"] == "Remarkable"


def test_a_helper_within_one_rank_gives_a_column(hero):
    hero('add Pal "Ty Ty Ty Ty Ty Ty Pr"')
    assert roll(hero, "ace strength --helper pal")["rank"] == "Excellent"
    assert "more than one rank" in hero.refused("roll ace psyche --helper pal")


def test_typed_and_rolled_dice_are_told_apart(hero):
    assert roll(hero, "ace f --dice 50")["typed"] is True
    assert roll(hero, "ace f")["typed"] is False
    assert hero("roll ace f --dice 50,7")["warnings"] == ["Unused dice: 7."]


@pytest.mark.parametrize("faces", ["0", "101", "x", "-5"])
def test_a_face_that_no_die_has_is_refused(hero, faces):
    assert faces in hero.refused(f"roll ace f --dice {faces}")


@pytest.mark.parametrize(
    ("price", "die", "bought"),
    [("Pr", 1, True), ("Ty", 41, True), ("Gd", 40, False), ("Ex", 70, False), ("Ex", 71, True)],
)
def test_a_resource_feat_by_its_price(hero, price, die, bought):
    assert roll(hero, f"ace resources --vs {price} --dice {die}")["success"] is bought


def test_one_resource_feat_a_week_and_automatic_ones_are_free(hero):
    hero("roll ace resources --vs Pr")
    assert roll(hero, "ace resources --vs Gd --dice 99")["success"] is True
    hero("rest 6d")
    assert roll(hero, "ace resources --vs Gd --dice 99")["success"] is False
    hero("rest 1d")
    assert roll(hero, "ace resources --vs Gd --dice 99")["success"] is True


def test_the_black_market_charges_a_rank_more(hero):
    assert roll(hero, "ace resources --vs Gd --black-market --dice 70")["needed"] == "yellow"


def test_a_loan_reaches_one_rank_up_and_a_missed_payment_forfeits_it(hero):
    assert "--loan" in hero.refused("roll ace resources --vs Rm")
    hero.refused("roll ace resources --vs In --loan Jet")
    hero("roll ace resources --vs Rm --loan Van")
    assert hero.sheet("ace")["loans"][0]["months"] == 30
    assert hero("rest 30d")["rolls"] == []
    assert hero.sheet("ace")["pending"] == ["loan"]
    hero("check ace --dice 41")
    assert hero.sheet("ace")["loans"][0]["months"] == 29
    hero("rest 500w")
    assert hero.sheet("ace")["pending"] == ["loan"] * 29
    hero("check ace --dice 40")
    assert (hero.sheet("ace")["loans"], hero.sheet("ace")["pending"]) == ([], [])


@pytest.mark.parametrize(
    ("disposition", "needed"),
    [("friendly", "green"), ("neutral", "yellow"), ("unfriendly", "red"), ("hostile", "impossible")],
)
def test_a_popularity_feat_by_disposition(hero, disposition, needed):
    assert roll(hero, f"ace popularity --disposition {disposition}")["needed"] == needed


def test_favors_shift_a_popularity_feat_and_karma_cannot(hero):
    assert roll(hero, "ace popularity --favor benefits --favor unique")["rank"] == "Good"
    assert "Karma can't" in hero.refused("roll ace popularity --karma green")


def test_negative_popularity_needs_yellow_and_costs_karma(hero):
    hero("adjust ace popularity -20 --why test")
    made = roll(hero, "ace popularity --favor benefits --favor unique")
    assert (made["rank"], made["needed"], karma(hero)) == ("Incredible", "yellow", 480)


def test_a_stunt_eases_with_successes_and_is_mastered_at_ten(hero):
    hero("adjust ace karma 1100 --why test", "stunt ace flight Tailwind --dice 1")
    needed = [hero("stunt ace flight tailwind --dice 99")["rolls"][0]["needed"] for _ in range(11)]
    assert needed == ["red", *["yellow"] * 3, *["green"] * 6, "automatic"]
    assert karma(hero) == 0


def test_stunts_may_count_attempts(hero):
    hero("rule set stunts.count attempts", "stunt ace flight Tailwind --dice 1")
    assert hero("stunt ace flight Tailwind --dice 66")["rolls"][0]["success"] is True


def test_a_weather_stunt_costs_half(hero):
    hero("grant ace 'power:Weather Control=Gd'", "stunt ace weather Fog")
    assert karma(hero) == 450


def test_odds_are_exact_and_price_each_color(hero):
    odds = hero("odds ace flight --vs Rm")
    assert [odds[color] for color in ("white", "green", "yellow", "red", "success")] == [35, 30, 29, 6, 35]
    # Green starts at 36: dice 1 to 25 cost 35 down to 11, and the other 75 cost 10.
    assert odds["karma"]["green"] == {"from": 36, "average": (sum(range(11, 36)) + 750) / 100, "most": 35}


def test_odds_in_icons_count_the_36_throws(hero):
    hero('add Iris "5 5 5 5 5 5" --system icons')
    assert hero("odds iris prowess --vs 5")["success"] == round(100 * 21 / 36, 1)
