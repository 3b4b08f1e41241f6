import pytest

# On the Good column.
WHITE, GREEN, YELLOW, RED = 10, 50, 80, 99

EFFECTS = {
    "blunt": "miss hit slam stun",
    "edged": "miss hit stun kill",
    "shooting": "miss hit bullseye kill",
    "throwing-edged": "miss hit stun kill",
    "throwing-blunt": "miss hit hit stun",
    "energy": "miss hit bullseye kill",
    "force": "miss hit bullseye stun",
    "grappling": "miss miss partial-hold hold",
    "grabbing": "miss take grab break",
    "escaping": "miss miss escape reverse",
    "charging": "miss hit slam stun",
}


def attack(hero, line):
    return hero(f"attack {line}")["rolls"]


def health(hero, name="brick"):
    return hero.sheet(name)["health"]["current"]


def conditions(hero, name="brick"):
    return hero.sheet(name)["conditions"]


@pytest.mark.parametrize(("kind", "results"), EFFECTS.items())
def test_each_attack_reads_its_own_column(hero, kind, results):
    lines = [
        f"ace brick --type {kind} --damage 5 --dice {die} --dry-run" for die in (WHITE, GREEN, YELLOW, RED)
    ]
    assert [attack(hero, line)[0]["result"] for line in lines] == results.split()


@pytest.mark.parametrize(("strength", "damage"), [(2, 3), (10, 16), (75, 20)])
def test_an_excellent_pipe(hero, strength, damage):
    hero(f"adjust ace strength {strength} --why test", f"attack ace brick --material Ex --dice {GREEN}")
    assert health(hero) == 200 - damage


@pytest.mark.parametrize(("strength", "damage"), [(4, 10), (15, 15), (50, 20)])
def test_a_knife_deals_its_listing_up_to_strength_and_material(hero, strength, damage):
    hero(f"adjust ace strength {strength} --why test", f"attack ace brick --with knife --dice {GREEN}")
    assert health(hero) == 200 - damage


def test_any_power_can_attack_with_its_number(hero):
    hero(f"attack ace brick --with flight --type force --dice {GREEN}")
    assert health(hero) == 170


def test_damage_that_nothing_states_is_asked_for(hero):
    assert "--damage" in hero.refused("attack ace brick --type shooting")


def test_a_charge_rebounds_what_armor_absorbs(hero):
    hero("grant brick 'power:Body Armor=20'", "grant ace 'power:Body Armor=10'")
    hero(f"attack ace brick --type charging --damage 30 --dice {GREEN}")
    assert (health(hero), health(hero, "ace")) == (190, 30)


def test_a_charge_gains_up_to_three_columns_and_two_points_an_area(hero):
    assert attack(hero, "ace brick --type charging --range 5 --dice 40")[0]["rank"] == "Incredible"
    assert health(hero) == 200 - (10 + 2 * 5)


@pytest.mark.parametrize(
    ("power", "kind", "taken"),
    [
        ("Body Armor", "physical", 10),
        ("Body Armor", "energy", 30),
        ("Body Armor", "mental", 40),
        ("Force Field", "physical", 20),
        ("Force Field", "energy", 10),
    ],
)
def test_protection_of_30_against_40(hero, power, kind, taken):
    hero(f"grant brick 'power:{power}=30'", f"hit brick 40 --type {kind}")
    assert health(hero) == 200 - taken


def test_direct_damage_ignores_armor(hero):
    hero("grant brick 'power:Body Armor=30'", "hit brick 12 --direct")
    assert health(hero) == 188


def test_a_field_fails_under_one_turn_s_damage_and_its_user_takes_the_excess(hero):
    hero(
        "grant brick 'power:Force Field=30'",
        "hit brick 20 --type energy",
        "next",
        "hit brick 20 --type energy",
    )
    assert (health(hero), conditions(hero)) == (200, [])
    hero("hit brick 25 --type energy")
    assert (health(hero), conditions(hero)) == (185, ["field-down"])


def test_a_projected_field_covers_the_blow_that_breaks_it(hero):
    hero("grant ace 'power:Force Field=10'", "hit brick 15 --shielded-by ace --dice 50,4")
    assert health(hero) == 200
    assert {"unconscious", "field-down"} <= set(conditions(hero, "ace"))


def test_a_resistance_answers_its_own_element(hero):
    hero("grant brick 'power:Resistance to Fire and Heat=20'", "grant ace 'power:Fire Generation=30'")
    hero(f"attack ace brick --with fire --dice {GREEN}", "hit brick 30 --type energy --element cold")
    assert health(hero) == 200 - 10 - 30


@pytest.mark.parametrize(("armor", "checks"), [(9, 1), (10, 1), (11, 0)])
def test_a_check_takes_damage_at_least_equal_to_armor(hero, armor, checks):
    hero(f"grant brick 'power:Body Armor={armor}'", f"attack ace brick --dice {YELLOW}")
    assert len(hero.sheet("brick")["pending"]) == checks


def test_martial_arts_d_finds_the_weak_spot_after_study(hero):
    hero("grant brick 'power:Body Armor=30'", "grant ace 'talent:Martial Arts D'")
    hero(f"attack ace brick --situation studied --dice {YELLOW}")
    assert hero.sheet("brick")["pending"] == ["slam"]


def test_strength_against_endurance_is_a_setting_that_martial_arts_a_waives(hero):
    hero("rule set combat.strength-to-slam yes", f"attack ace brick --dice {YELLOW}")
    assert hero.sheet("brick")["pending"] == []
    hero("grant ace 'talent:Martial Arts A'", f"attack ace brick --dice {YELLOW}")
    assert hero.sheet("brick")["pending"] == ["slam"]


@pytest.mark.parametrize(
    ("die", "result"), [(25, "grand-slam"), (26, "one-area"), (56, "stagger"), (91, "no-effect")]
)
def test_the_slam_check(hero, die, result):
    assert attack(hero, f"ace brick --dice {YELLOW},{die}")[1]["result"] == result


def test_a_grand_slam_goes_as_far_as_the_attacker_s_strength(hero):
    assert "thrown 4 areas" in hero.text(f"attack ace brick --dice {YELLOW},1")


def test_a_white_stun_knocks_out_for_1d10_turns(hero):
    hero(f"attack ace brick --dice {RED},10,3", "next", "next")
    assert "unconscious" in conditions(hero)
    hero("next")
    assert conditions(hero) == []


def test_a_green_stun_costs_the_next_turn(hero):
    hero(f"attack ace brick --dice {RED},30", "next")
    assert "stunned" in hero.refused("attack brick ace")
    hero("next", "attack brick ace --dice 1")


@pytest.mark.parametrize(
    ("kind", "dies"), [("edged", True), ("shooting", True), ("energy", False), ("throwing-edged", False)]
)
def test_a_green_kill_check_fails_only_against_edged_and_shooting(hero, kind, dies):
    hero(f"attack ace brick --type {kind} --damage 5 --dice {RED},30")
    assert ("dying" in conditions(hero)) is dies


def test_a_check_waits_for_its_dice_and_may_take_karma_or_be_waived(hero):
    hero("attack brick ace --damage 1 --dice 60", "attack brick ace --damage 1 --dice 95")
    assert hero.sheet("ace")["pending"] == ["slam", "stun"]
    assert hero("check ace --karma red --dice 80")["rolls"][0]["karma"] == 18
    hero("check ace --waive")
    assert "no check" in hero.refused("check ace")


def test_a_blindside_gives_two_columns_and_bars_karma_on_its_checks(hero):
    assert attack(hero, "brick ace --damage 1 --situation blindside --dice 50")[0]["rank"] == "Unearthly"
    assert "surprise" in hero.refused("check ace --karma green --dice 50")


@pytest.mark.parametrize(("areas", "rank"), [(1, "Amazing"), (5, "Good")])
def test_a_weapon_loses_a_column_for_each_area_after_the_first(hero, areas, rank):
    assert attack(hero, f"brick ace --with rifle --range {areas} --dice 1")[0]["rank"] == rank


def test_a_weapon_has_a_limit_that_only_a_reason_overrules(hero):
    assert "reaches 3 areas" in hero.refused("attack ace brick --with handgun --range 4")
    hero("attack ace brick --with handgun --range 4 --why 'from a rooftop' --dice 1")


def test_a_power_is_sure_within_its_range(hero):
    ranks = [
        attack(hero, f"ace brick --with flight --type force --range {n} --dice 1")[0]["rank"] for n in (8, 10)
    ]
    assert ranks == ["Good", "Poor"]


@pytest.mark.parametrize(
    ("talents", "how", "rank"),
    [
        (["Guns"], "--with handgun", "Excellent"),
        (["Guns"], "--with sword", "Good"),
        (["Guns", "Marksman"], "--with rifle --range 5", "Excellent"),
        ([], "--with 'long bow'", "Typical"),
        (["Bows"], "--with 'long bow'", "Excellent"),
        (["Martial Arts B"], "", "Excellent"),
        (["Martial Arts B"], "--with club", "Good"),
        (["Wrestling", "Martial Arts C"], "--type grappling", "Incredible"),
        (["Thrown Weapons", "Thrown Objects"], "--with shuriken", "Remarkable"),
        (["Weapons Specialist (Sword)"], "--with sword", "Remarkable"),
    ],
)
def test_talents_apply_unasked(hero, talents, how, rank):
    hero(*(["grant", "ace", f"talent:{talent}"] for talent in talents), "roster")
    assert attack(hero, f"ace brick {how} --dice 1")[0]["rank"] == rank


def test_two_attacks_take_a_fighting_feat(hero):
    succeeded = attack(hero, "brick ace --damage 1 --attacks 2 --dice 26,1,1")
    failed = attack(hero, "brick ace --damage 1 --attacks 2 --dice 25,1")
    assert [each["rank"] for each in succeeded] == ["Amazing", "Incredible", "Incredible"]
    assert [each["rank"] for each in failed] == ["Amazing", "Excellent"]


def test_three_attacks_take_an_amazing_feat(hero):
    assert len(attack(hero, "brick ace --damage 1 --attacks 3 --dice 55,1")) == 2
    assert len(attack(hero, "brick ace --damage 1 --attacks 3 --dice 56,1,1,1")) == 4


def test_one_roll_at_everyone_adjacent_is_four_columns_down(hero):
    hero('add Pal "Gd Gd Gd Gd Gd Gd Gd"')
    assert attack(hero, "brick ace,pal --damage 7 --dice 50")[0]["rank"] == "Good"
    assert (health(hero, "ace"), health(hero, "pal")) == (33, 33)
    assert attack(hero, "brick ace,pal --with shotgun --dice 1")[0]["rank"] == "Amazing"


def test_pulling_a_blow(hero):
    assert attack(hero, f"ace brick --pull 3 --pull-to green --dice {RED}")[0]["result"] == "hit"
    assert (health(hero), hero.sheet("ace")["karma"]["current"]) == (197, 500)
    assert "can't be pulled" in hero.refused("attack ace brick --with knife --pull 3")
    assert "can't be lowered" in hero.refused("attack ace brick --type force --damage 5 --pull-to green")


def test_lowering_a_killing_attack_costs_50_a_color(hero):
    hero(f"attack ace brick --with knife --pull-to green --dice {RED}")
    assert hero.sheet("ace")["karma"]["current"] == 400


def test_the_judge_may_overrule_a_result_with_a_reason(hero):
    assert "--why" in hero.refused("attack ace brick --result hit --dice 1")
    hero("attack ace brick --result hit --dice 1 --why 'he is asleep'")
    assert health(hero) == 190


def test_a_partial_hold_costs_two_columns_until_an_escape(hero):
    hero(f"attack ace brick --type grappling --dice {YELLOW}")
    assert attack(hero, "brick ace --dice 1")[0]["rank"] == "Remarkable"
    hero("attack brick ace --type escaping --dice 56")
    assert conditions(hero) == []


def test_a_hold_restrains_may_hurt_and_ends_when_the_holder_falls(hero):
    hero(f"attack ace brick --type grappling --damage 10 --dice {RED}")
    assert health(hero) == 190
    assert "held" in hero.refused("attack brick ace")
    hero("hit ace 40 --dice 99,1")
    assert conditions(hero) == []


def test_a_take_needs_the_strength_and_a_grab_does_not(hero):
    assert "keeps hold" in hero.text(f"attack ace brick --type grabbing --dice {GREEN}")
    assert "wrests it" in hero.text(f"attack ace brick --type grabbing --dice {YELLOW}")


def test_equipment_can_be_taken_and_an_inborn_power_nullified(hero):
    hero("condition ace disarmed", "roll ace flight", "condition ace nullified")
    assert "nullified" in hero.refused("roll ace flight")
