import pytest


def levels(sheet):
    return [ability["level"] for ability in sheet["abilities"].values()]


def named(traits):
    return {trait["name"]: trait["level"] for trait in traits}


def test_stamina_follows_an_ability_and_nothing_is_paid(table):
    table("hit prickle 5", "advance prickle willpower")
    sheet = table.sheet("prickle")
    assert sheet["stamina"] == {"current": 11, "max": 16}
    assert (sheet["determination"]["current"], sheet["determination"]["starting"]) == (2, 2)
    changes = table("progress prickle")["changes"]
    assert [(each["trait"], each["from"], each["to"]) for each in changes] == [("willpower", 6, 7)]


def test_starting_determination_can_follow_the_formula(table):
    table("rule set icons.improved-determination formula", "advance spark power:Teleportation=3")
    assert table.sheet("spark")["determination"]["starting"] == 6 - 4


def test_moving_and_swapping_levels(table):
    table("advance prickle prowess --instead-of strength --milestone minor")
    assert levels(table.sheet("prickle")) == [4, 3, 8, 2, 3, 6]
    table("advance prickle willpower --swap intellect")
    sheet = table.sheet("prickle")
    assert (levels(sheet), sheet["stamina"]["max"]) == ([4, 3, 8, 6, 3, 2], 10)


def test_powers_and_specialties(table):
    table(
        "advance prickle leap --to 7",
        "advance prickle power:burrow=3",
        "advance prickle athletics",
        "advance prickle specialty:stealth --instead-of wrestling",
    )
    sheet = table.sheet("prickle")
    assert named(sheet["powers"]) == {"Leaping": 7, "Aura": 5, "Life Support": 2, "Burrowing": 3}
    assert named(sheet["specialties"]) == {"Athletics": 2, "Stealth": 2}


def test_aspects_are_added_rewritten_and_dropped(table):
    table(
        'advance prickle "quality:Deep roots" --instead-of hard',
        "advance prickle quality:Patient",
        "advance prickle challenge:always --to 0",
    )
    sheet = table.sheet("prickle")
    assert (sheet["qualities"], sheet["challenges"]) == (["Deep roots", "Patient"], [])


def test_a_permanent_stunt_lowers_starting_determination_and_is_then_free(table):
    table("advance prickle stunt:Shockwave=strength", "stunt prickle strength shockwave")
    determination = table.sheet("prickle")["determination"]
    assert (determination["current"], determination["starting"]) == (2, 1)
    assert "can't go below 1" in table.refused("advance prickle stunt:Clap=strength")


def test_a_limit_pays_for_an_extra_which_can_be_traded(table):
    table(
        "advance spark extra:Burst=blast --limit Tiring",
        "advance spark extra:Homing=blast --instead-of burst",
    )
    sheet = table.sheet("spark")
    assert sheet["extras"] == [{"name": "Homing", "of": "Blast"}]
    assert (sheet["powers"][0]["limitation"], sheet["determination"]["starting"]) == ("Tiring", 4)


def test_a_milestone_gives_one_improvement(table):
    table("advance prickle determination --milestone major")
    assert "one improvement" in table.refused("advance prickle athletics --milestone major")
    table("session start Two", "advance prickle athletics --milestone major")
    assert table.sheet("prickle")["determination"]["current"] == 3


@pytest.mark.parametrize(
    ("words", "says"),
    [
        ("prowess --milestone minor", "takes a moderate milestone"),
        ("aura --milestone moderate", "takes a major milestone"),
        ("prowess --to 5 --milestone major", "by one level"),
        ("strength --to 11", "above 10"),
        ("wrestling --to 4", "above 3"),
        ("strength --to 9", "already has Strength 9"),
        ("prowess --to 5 --instead-of intellect", "Intellect can't go below 1"),
        ("prowess --swap coordination", "changes nothing"),
        ("power:Flight", "needs its level"),
        ("power:Flihgt=3", "Did you mean Flight?"),
        ("talent:Guns", "specialty"),
        ("extra:Burst=strength", "belongs to a power"),
        ("aura --swap leaping", "--swap means nothing"),
        ("prowess --teacher player", "--teacher means nothing"),
    ],
)
def test_refusals(table, words, says):
    assert says in table.refused(f"advance prickle {words}")
