import pytest


def state(table, name):
    sheet = table.sheet(name)
    return sheet["stamina"]["current"], sheet["conditions"]


def margins(receipt):
    return [(roll["character"], roll["margin"]) for roll in receipt["rolls"]]


def test_a_hero_rolls_against_the_better_defense(table):
    assert margins(table("attack prickle brute --dice 4,3")) == [("Prickle", -1)]
    assert state(table, "brute") == (10, [])
    table("attack prickle brute --dice 5,3")
    assert state(table, "brute") == (10 - (9 - 2), [])


def test_a_hero_defends_when_a_villain_attacks(table):
    assert margins(table("attack brute prickle --dice 5,3")) == [("Prickle", 0)]
    assert state(table, "prickle") == (15, [])
    table("attack brute prickle --dice 3,3")
    assert state(table, "prickle") == (15 - 6, [])


def test_a_shift_helps_the_attacker_whoever_rolls(table):
    assert margins(table("attack brute prickle --shift -2 --dice 3,3")) == [("Prickle", 0)]
    assert margins(table("attack prickle brute --situation moving --dice 5,3")) == [("Prickle", -1)]


def test_a_defending_hero_may_be_determined(table):
    table("attack brute prickle --determined moderate --tag hard --dice 3,3")
    assert state(table, "prickle") == (15, [])
    assert table.sheet("prickle")["determination"]["current"] == 1


# Spark's Coordination 5 against Brute's 3, for 7 damage less 2 armor.
# Brute then resists with Strength 6 against 7.
@pytest.mark.parametrize(
    ("attack", "dice", "stamina", "conditions"),
    [
        ("blasting", "3,3", 5, []),
        ("blasting", "4,3,3,3", 5, ["slammed"]),
        ("blasting", "4,3,4,3", 5, ["prone"]),
        ("blasting", "4,3,5,1", 5, []),
        ("blasting", "6,3,3,3", 0, ["unconscious"]),
        ("blasting", "6,3,4,3", 5, ["stunned"]),
        ("shooting", "4,3,4,3", 5, ["stunned"]),
        ("shooting", "6,3,3,3", 0, ["unconscious", "dying"]),
        ("shooting", "6,3,4,3", 0, ["unconscious"]),
        ("shooting", "6,3,5,1", 5, []),
    ],
)
def test_slam_stun_and_kill(table, attack, dice, stamina, conditions):
    receipt = table(f"attack spark brute --type {attack} --with blast --dice {dice}")
    assert receipt["warnings"] == []
    assert state(table, "brute") == (stamina, conditions)


@pytest.mark.parametrize(("damage", "pending"), [(1, []), (2, ["slam"])])
def test_a_threat_needs_damage_to_match_the_armor(table, damage, pending):
    table(f"attack spark brute --type blasting --damage {damage} --dice 4,3")
    assert table.sheet("brute")["pending"] == pending
    assert state(table, "brute") == (10, [])


def test_a_pending_check_is_settled_later(table):
    table("attack brute prickle --dice 1,4")
    assert table.sheet("prickle")["pending"] == ["stun"]
    assert margins(table("check prickle --dice 1,3")) == [("Prickle", 9 - 2 - 6)]
    assert state(table, "prickle") == (9, ["stunned"])
    assert "can't act" in table.refused("roll prickle strength")
    table("next")
    assert state(table, "prickle") == (9, [])


def test_a_threat_may_be_resisted_against_the_damage_after_armor(table):
    table("rule set icons.threat-difficulty after-armor")
    assert margins(table("attack spark brute --with blast --dice 4,3,3,3"))[1] == ("Brute", 6 - 5)


@pytest.mark.parametrize(("dice", "hold"), [("3,3", "partially-held"), ("6,3", "held")])
def test_wrestling_holds_and_adds_its_specialty(table, dice, hold):
    table(f"attack prickle brute --type wrestling --dice {dice}")
    assert state(table, "brute") == (10, [hold])


@pytest.mark.parametrize(("material", "damage"), [(4, 4), (10, 9)])
def test_a_thrown_object_deals_the_lower_strength(table, material, damage):
    table(f"attack prickle brute --type throwing --material {material} --dice 3,3")
    assert state(table, "brute") == (10 - (damage - 2), [])


def test_an_equipped_weapon_deals_its_level(table):
    table("equip spark Pistol --damage 4", "attack spark brute --type shooting --with pist --dice 3,3")
    assert state(table, "brute") == (10 - (4 - 2), [])


def test_a_blasting_attack_finds_the_heros_blast(table):
    table("attack spark brute --type energy --dice 3,3")
    assert state(table, "brute") == (10 - (7 - 2), [])


def test_each_target_of_a_villain_defends(table):
    receipt = table("attack brute prickle,spark --dice 6,1,2,3")
    assert margins(receipt) == [("Prickle", 3), ("Spark", -1)]
    assert state(table, "spark") == (9 - (6 - 3), [])


def test_the_game_master_may_overrule_the_outcome(table):
    table("attack prickle brute --result moderate --why distracted --dice 1,6")
    assert state(table, "brute") == (3, [])


def test_undoing_an_attack_undoes_all_of_it(table):
    before = table.sheet("brute")
    table("attack spark brute --type shooting --damage 7 --dice 6,3,3,3", "undo", "next")
    assert table.sheet("brute") == before


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("attack prickle brute --type shooting", "needs a power or a weapon"),
        ("attack prickle brute --with crowbar", "--damage"),
        ("attack prickle brute --type grabbing", "no attack in Icons"),
        ("attack prickle brute --type wrestling --damage 4", "does no damage"),
        ("attack prickle brute --material 4", "--type throwing"),
        ("attack prickle brute --situation blindside", "moving"),
        ("attack prickle brute,spark --determined major --tag hard", "one target at a time"),
    ],
)
def test_refusals(table, line, says):
    assert says in table.refused(line)
