"""The house rules' own examples, their edges, and the rules in combination."""

import pytest

from rules.faserip.universal import Color
from rules.marvel.house import soak

BRICK = 'add Brick "Am Am Am Am Gd Gd Gd" --npc'


def ability(hero, name, which):
    return hero.sheet(name)["abilities"][which]["rank"]


def test_mental_health(hero):
    hero("rule on mental-health", 'add Seer "Gd Gd Gd Gd Ex Gd Gd"')
    steps = []
    for line in ("6", "50 --dice 90", "40 --dice 99"):
        hero(f"hit seer {line} --type mental")
        steps.append((hero.sheet("seer")["mental_health"]["current"], ability(hero, "seer", "psyche")))
    assert steps == [(34, "Good"), (-16, "Typical"), (-56, "Shift 0")]
    assert "unconscious" in hero.sheet("seer")["conditions"]


def test_at_exactly_minus_psyche_no_rank_is_lost_and_success_leaves_two_columns_down(hero):
    hero("rule on mental-health", 'add Seer "Gd Gd Gd Gd Ex Gd Gd"', "hit seer 50 --type mental --dice 46")
    assert ability(hero, "seer", "psyche") == "Good"
    assert hero("roll seer f")["rolls"][0]["rank"] == "Poor"


def test_a_failed_psyche_feat_knocks_out_for_1d100_rounds(hero):
    hero("rule on mental-health", 'add Seer "Gd Gd Gd Gd Ex Gd Gd"', "hit seer 41 --type mental --dice 45,73")
    assert hero.sheet("seer")["turns_left"]["unconscious"] == 73


def test_rest_restores_current_psyche_an_hour_and_a_rank_every_two(hero):
    hero(
        "rule on mental-health",
        'add Seer "Gd Gd Gd Gd Ex Gd Gd"',
        "hit seer 56 --type mental --dice 90",
        "rest 3h",
    )
    sheet = hero.sheet("seer")
    assert (sheet["mental_health"]["current"], sheet["conditions"]) == (-16 + 7 + 7 + 10, [])
    assert ability(hero, "seer", "psyche") == "Good"


def test_a_mental_attack_strikes_the_mental_track_and_stuns_on_psyche(hero):
    hero(
        "rule on mental-health",
        "rule on mental-attacks",
        BRICK,
        'add Seer "Pr Pr Pr Pr Gd Gd Gd" --power Probe=Ex',
    )
    check = hero("attack seer brick --type mental --with probe --dice 71,46")["rolls"][1]
    sheet = hero.sheet("brick")
    assert (check["rank"], sheet["mental_health"]["current"], sheet["health"]["current"]) == ("Good", 10, 200)
    assert set(sheet["conditions"]) == {"stunned", "staggered"}


def test_a_mental_kill_drains_psyche_to_a_coma_and_then_death(hero):
    hero("rule on mental-attacks", BRICK, 'add Seer "Pr Pr Pr Pr Gd Gd Gd" --power "Psionic Attack=Ex"')
    hero("attack seer brick --with psionic --dice 99,10")
    assert ability(hero, "brick", "psyche") == "Typical"
    assert "telepath" in hero.refused("aid brick")
    hero("rest 3t --dice 2", "rest 19t")
    assert "comatose" in hero.sheet("brick")["conditions"]
    assert hero("aid brick --care telepathy --dry-run")["events"]
    hero("next")
    assert hero.sheet("brick")["conditions"] == ["dead"]


def test_reaction(hero):
    hero("rule on reaction", 'add Quick "Gd Am Gd Gd Gd In In"')
    assert hero.sheet("quick")["reaction"] == 26


def test_random_damage_against_thrown_armor(hero):
    hero("rule on random-damage", 'add Ace "Gd Gd Rm Gd Gd Gd Gd"', f"{BRICK} --power 'Body Armor=Gd'")
    assert "armor" in hero.refused("attack ace brick --dice 50,9,8,7")
    hero("attack ace brick --dice 50,9,8,7,4")
    assert hero.sheet("brick")["health"]["current"] == 180


def test_wrestling_holds(hero):
    hero(
        "rule on wrestling",
        'add Ace "Gd Gd Gd Gd Gd Gd Gd"',
        BRICK,
        "attack brick ace --type grappling --dice 30",
    )
    assert hero("attack ace brick --dice 1 --dry-run")["rolls"][0]["rank"] == "Typical"
    assert hero("attack brick ace --dice 1 --dry-run")["rolls"][0]["rank"] == "Monstrous"
    assert "one try" in hero.refused("attack brick ace --type grappling")
    assert hero("attack ace brick --type escaping --dice 46")["rolls"][0]["result"] == "escape"
    hero("next", "attack brick ace --type grappling --dice 99")
    assert "four or more" in hero.refused("attack ace brick --type escaping")


def test_a_house_grapple_is_dodged_and_not_evaded(hero):
    hero("rule on wrestling", 'add Ace "Gd Gd Gd Gd Gd Gd Gd"', BRICK, "defend ace dodge --dice 50")
    assert hero("attack brick ace --type grappling --dry-run")["rolls"][0]["rank"] == "Remarkable"
    hero("next", "defend ace evade --dice 50")
    assert hero("attack brick ace --type grappling --dice 30")["rolls"][0]["result"] == "partial-hold"


@pytest.mark.parametrize(
    ("how", "yellow", "red"),
    [
        ("--type throwing-blunt", "daze", "stun"),
        ("--type throwing-edged", "stun", "kill"),
        ("--type force", "slam", "stun"),
        ("--type shooting --weapon-class light", "stun", "wound"),
        ("--type energy", "stun", "kill"),
        ("--with bazooka", "wound", "kill"),
    ],
)
def test_ranged_columns(hero, how, yellow, red):
    hero("rule on ranged-tables", 'add Ace "Gd Gd Gd Gd Gd Gd Gd"', BRICK)
    rolls = [hero(f"attack ace brick {how} --damage 5 --dice {die}")["rolls"][0] for die in (80, 99)]
    assert [each["result"] for each in rolls] == [yellow, red]


@pytest.mark.parametrize(("dice", "rank"), [("25,3", "Excellent"), ("26", "Incredible"), ("56", "Amazing")])
def test_the_wound_check(hero, dice, rank):
    hero("rule on ranged-tables", 'add Ace "Gd Gd Gd Gd Gd Gd Gd"', BRICK)
    hero(f"attack ace brick --with bazooka --dice 80,{dice}")
    assert ability(hero, "brick", "endurance") == rank


def test_a_mega_dodge_is_on_agility_against_shots_and_fighting_against_blows(hero):
    hero("rule on mega-dodge", BRICK, 'add Boxer "Un Fe Gd Un Gd Gd Gd"', "defend boxer mega-dodge --dice 50")
    results = [
        hero(f"attack brick boxer {how} --dice 60")["rolls"][0]["result"] for how in ("", "--with rifle")
    ]
    assert results == ["miss", "bullseye"]


def test_a_disorientated_fumbler_loses_this_round_and_three_columns_the_next(hero):
    hero("rule on fumbles", 'add Ace "Gd Gd Gd Gd Gd Gd Gd"', BRICK)
    assert "project's own" in hero.text("attack brick ace --dice 2")
    hero.refused("roll brick f")
    assert hero("next", "roll brick f")["rolls"][0]["rank"] == "Excellent"
    assert hero("next", "roll brick f")["rolls"][0]["rank"] == "Amazing"


@pytest.mark.parametrize(("die", "flagged"), [(1, True), (70, True), (100, True), (99, False)])
def test_fiat_rolls(hero, die, flagged):
    assert bool(hero("rule on fiat-rolls", BRICK, f"roll brick f --dice {die}")["warnings"]) is flagged


def test_armor_above_an_edge_s_material_may_break_it(hero):
    hero(
        "rule on edged-vs-armor",
        'add Ace "Gd Gd Gd Gd Gd Gd Gd"',
        "equip ace Knife",
        f"{BRICK} --power 'Body Armor=In'",
    )
    hero("attack ace brick --with knife --dice 50,40")
    assert (hero.sheet("brick")["health"]["current"], hero.sheet("ace")["equipment"]) == (200, [])


def test_three_amazing_blasts_are_good(hero):
    hero("rule on multiple-blasts", 'add Ace "Gd Gd Gd Gd Gd Gd Gd" --power "Energy Generation=Am"', BRICK)
    hero("attack ace brick --with energy --attacks 3 --dice 56,60,60,60")
    assert hero.sheet("brick")["health"]["current"] == 170


def test_negative_health(hero):
    hero("rule on negative-health", 'add Ace "Ex Ex Ex Rm Gd Gd Gd"')
    assert hero("hit ace 240")["rolls"] == []
    sheet = hero.sheet("ace")
    assert (sheet["health"]["current"], ability(hero, "ace", "endurance")) == (-150, "Good")
    assert "dying" in sheet["conditions"]


def test_under_0_success_fights_on_two_columns_down_until_healed(hero):
    hero("rule on negative-health", 'add Ace "Ex Ex Ex Rm Gd Gd Gd"', "hit ace 100 --dice 36")
    assert hero("roll ace f")["rolls"][0]["rank"] == "Typical"
    assert hero("heal ace 11", "roll ace f")["rolls"][0]["rank"] == "Excellent"


def test_straight_to_shift_0_leaves_five_rounds_for_skilled_help(hero):
    hero("rule on negative-health", 'add Ace "Ex Ex Ex Rm Gd Gd Gd"', "hit ace 400", "rest 5t")
    assert "skilled" in hero.refused("aid ace")
    assert hero("aid ace --care first-aid --dry-run")["events"]
    hero("next")
    assert "past any aid" in hero.refused("aid ace --care medicine")


def test_soak(hero):
    hero("rule on soak", 'add Captain "Ex Ex Ex Am Gd Gd Gd"', 'add Wally "Gd Gd Gd Gd Gd Gd Gd" --npc')
    rolls = hero("attack wally captain --type force --damage 40 --soak --dice 76,60,30")["rolls"]
    sheet = hero.sheet("captain")
    assert (rolls[1]["needed"], sheet["health"], sheet["conditions"]) == (
        "yellow",
        {"current": 95, "max": 110},
        [],
    )
    hero("rest 599t")
    assert ability(hero, "captain", "endurance") == "Incredible"
    hero("next")
    assert ability(hero, "captain", "endurance") == "Amazing"


@pytest.mark.parametrize(
    ("absorbed", "color", "ranks"),
    [
        (10, "WHITE", 0),
        (11, "YELLOW", 1),
        (30, "RED", 0),
        (31, "RED", 0),
        (31, "YELLOW", 2),
        (49, "GREEN", 3),
        (50, "RED", 3),
    ],
)
def test_the_price_of_soaking(absorbed, color, ranks):
    assert soak.ranks_lost(absorbed, Color[color]) == ranks


def test_soaked_ranks_return_in_at_least_half_an_hour_or_half_a_minute():
    assert [soak.turns_to_return(number, has_recovery=False) for number in (10, 50, 100)] == [3000, 600, 300]
    assert [soak.turns_to_return(number, has_recovery=True) for number in (10, 100)] == [50, 5]


def test_negative_health_with_soak_and_random_damage(hero):
    hero(
        "rule on soak",
        "rule on random-damage",
        "rule on negative-health",
        'add Ace "Pr Pr Pr Gd Gd Gd Gd"',
        BRICK,
    )
    # 5d10 give 40. A red soak absorbs 10 of it for nothing, and the last die fights on at 22 - 30.
    hero("attack brick ace --soak --dice 30,8,8,8,8,8,98,50")
    sheet = hero.sheet("ace")
    assert (sheet["health"]["current"], sheet["conditions"]) == (-8, ["fighting-on"])


@pytest.fixture
def coded(hero):
    hero("rule on karma-codes")
    for name, code in (("Skull", "vigilante"), ("Agent", "special-agent")):
        hero(f'add {name} "Gd Gd Gd Gd Gd Gd Gd" --code {code} --karma 200')
    return hero


@pytest.mark.parametrize(
    ("deed", "vigilante", "agent"),
    [
        ("stop-violent-crime", 250, 230),
        ("innocent-death", 0, 40),
        ("death", 100, 160),
        ("criminal-death", 210, 205),
        ("rescue=2", 250, 240),
        ("rescue=9", 325, 300),
        ("public-defeat", 170, 170),
        ("commitment-missed", 190, 200),
        ("commit-robbery", 160, 160),
    ],
)
def test_karma_codes(coded, deed, vigilante, agent):
    coded(f"award skull,agent {deed}")
    assert [coded(f"karma {name}")["balance"] for name in ("skull", "agent")] == [vigilante, agent]


def test_a_pool_shared_with_ordinary_heroes_takes_the_ordinary_penalty(coded):
    coded(
        'add Ace "Gd Gd Gd Gd Gd Gd Gd"',
        "pool form Team skull,agent",
        "pool give skull 100",
        "award agent death",
    )
    assert coded("pool show team")["karma"] == 80
    coded("pool join team ace", "award agent death")
    assert coded("pool show team")["karma"] == 0


def test_a_code_earns_popularity_only_by_beating_criminals(coded):
    coded("popularity skull rescue", "popularity skull defeat-villain", "popularity skull defeat-organized")
    assert coded.sheet("skull")["popularity"] == 2


def test_the_rule_of_100_counts_checks_but_not_a_bought_100(hero):
    hero("rule on rule-of-100", 'add Ace "Gd Gd Gd Gd Gd Gd Gd"', BRICK, "roll ace f --karma red --dice 90")
    assert hero("karma ace")["balance"] == 20
    hero("attack brick ace --damage 1 --dice 60,00")
    assert hero("karma ace")["balance"] == 45


@pytest.mark.parametrize(("short", "paid", "color"), [(3, 5, "yellow"), (22, 22, "yellow"), (31, 5, "white")])
def test_a_little_karma(hero, short, paid, color):
    hero("rule on a-little-karma", 'add Ace "Gd Gd Gd Gd Gd Gd Gd"')
    made = hero(f"roll ace f --karma yellow --little --dice {76 - short}")["rolls"][0]
    assert (made["karma"], made["color"]) == (paid, color)


def test_easy_stunts_count_only_successes(hero):
    hero("rule on easy-stunts", 'add Ace "Gd Gd Gd Gd Gd Gd Gd" --karma 400 --power Flight=Gd')
    needed = [hero(f"stunt ace flight Loop --dice {die}")["rolls"][0]["needed"] for die in (1, 99, 99, 99, 1)]
    assert (needed, hero("karma ace")["balance"]) == (["red", "red", "yellow", "green", "automatic"], 0)


def test_typical_regeneration_gives_3_in_five_rounds_even_under_fire(hero):
    hero(
        "rule on regeneration",
        f"{BRICK} --power Regeneration=Ty",
        "hit brick 20",
        "next",
        "hit brick 1",
        *["next"] * 4,
    )
    assert hero.sheet("brick")["health"]["current"] == 182
