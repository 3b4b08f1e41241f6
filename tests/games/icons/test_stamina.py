import pytest

KILL_SPARK = "attack brute spark --type slashing --dice 1,6,1,6"


def state(table, name="spark"):
    sheet = table.sheet(name)
    return sheet["stamina"]["current"], sheet["conditions"]


def strength(table):
    return table.sheet("spark")["abilities"]["strength"]["level"]


@pytest.mark.parametrize(
    ("flags", "left"), [("", 7), ("--type energy", 7), ("--type mental", 4), ("--direct", 4)]
)
def test_armor_is_taken_off_damage(table, flags, left):
    table(f"hit spark 5 {flags}")
    assert state(table) == (left, [])


def test_only_the_best_armor_counts_unless_set_otherwise(hero):
    hero('add Tank "3 3 6 3 3 6" --system icons --power invulnerability=4 --power "Force Field (belt)=2"')
    hero("hit tank 7")
    assert state(hero, "tank") == (9, [])
    hero("rule set icons.armor sum", "hit tank 7")
    assert state(hero, "tank") == (8, [])


def test_stamina_stops_at_0_and_healing_wakes_and_stops_at_full(table):
    table("hit spark 50")
    assert state(table) == (0, ["unconscious"])
    table("heal spark 50")
    assert state(table) == (9, [])


def test_death_at_0_is_a_variant_for_slashing_and_shooting(table):
    table("rule set icons.zero-stamina dead", "hit spark 50 --type bashing", "hit brute 50 --type shooting")
    assert state(table) == (0, ["unconscious"])
    assert state(table, "brute") == (0, ["dead"])


def test_rest_only_suggests_waking(table):
    table("hit spark 50")
    assert 'hero heal "Spark" 4' in table.text("rest 1h")
    assert 'hero heal "Spark" 9' in table.text("session start Two")
    assert state(table) == (0, ["unconscious"])


def test_recovery_can_be_automatic(table):
    table("rule set icons.recovery automatic", "hit spark 50", "rest 1m")
    assert state(table) == (4, [])
    table("session start Two")
    assert state(table) == (9, [])


def test_the_dying_lose_a_level_a_page_and_die_below_0(table):
    table(KILL_SPARK, "rest 3t", "next")
    assert (strength(table), state(table)) == (0, (0, ["unconscious", "dying"]))
    table("next")
    assert state(table) == (0, ["dead"])
    assert "is dead" in table.refused("heal spark 1")


def test_determination_holds_off_one_page(table):
    table(KILL_SPARK, "hold-on spark", "next")
    assert (strength(table), table.sheet("spark")["determination"]["current"]) == (4, 3)
    table("next")
    assert strength(table) == 3


def test_aid_stops_the_dying_and_strength_returns_a_level_a_week(table):
    table(KILL_SPARK, "next", "next", "aid spark --helper prickle", "rest 6d")
    assert (strength(table), state(table)) == (2, (0, ["unconscious"]))
    table("heal spark 1", "rest 1d")
    assert strength(table) == 3
    table("rest 5w")
    assert strength(table) == 4


def test_healing_does_not_stop_the_dying(table):
    table(KILL_SPARK, "heal spark 3")
    assert state(table) == (3, ["unconscious", "dying"])
    table("aid spark")
    assert state(table) == (3, [])


def test_undoing_the_blow_undoes_the_pages_of_dying(table):
    blow = table(KILL_SPARK)["entry"]
    table("next", "next", f"undo {blow}")
    assert (strength(table), state(table)) == (4, (9, []))


def test_amending_a_hit_works_the_floor_and_cap_out_again(table):
    hit = table("hit prickle 2")["entry"]
    table("heal prickle 5", f"amend {hit} --amount 9")
    assert state(table, "prickle") == (11, [])


def test_undoing_a_knockout_leaves_the_healing_standing(table):
    blow = table("hit spark 50")["entry"]
    table("heal spark 2", f"undo {blow}")
    assert state(table) == (9, [])


def test_a_timed_condition_runs_down_page_by_page(hero):
    hero('add Moth "3 3 3 3 3 3" --system icons', "condition moth stunned --turns 2", "next")
    assert hero.sheet("moth")["turns_left"] == {"stunned": 1}
