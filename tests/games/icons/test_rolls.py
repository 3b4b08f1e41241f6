import pytest


def first_roll(receipt):
    roll = receipt["rolls"][0]
    return roll["margin"], roll["result"]


def test_the_second_die_is_subtracted_from_the_first(table):
    roll = table("roll prickle willpower --vs 5 --dice 2,4")["rolls"][0]
    assert (roll["die"], roll["total"], roll["margin"], roll["success"]) == (-2, 4, -1, False)


def test_a_power_is_tested_at_its_level(table):
    assert first_roll(table("roll prickle leap --vs 2 --shift 2 --dice 3,3")) == (5, "massive")


def test_only_the_best_specialty_counts_unless_set_otherwise(table):
    line = "roll prickle prowess --vs 3 --specialty ath --specialty wrest --dice 1,1"
    assert first_roll(table(line)) == (2, "moderate")
    assert first_roll(table("rule set icons.specialties sum", line)) == (3, "major")


def test_a_power_specialty_needs_no_naming(table):
    table('add Ace "3 3 3 3 3 3" --system icons --power Flight=4 --specialty "Power (Flight)=2"')
    assert first_roll(table("roll ace flight --vs 6 --dice 4,4")) == (0, "moderate")


def test_with_no_difficulty_the_effect_is_the_effort(table):
    receipt = table("roll prickle awareness --dice 2,1")
    assert first_roll(receipt) == (4, "major")
    assert "difficulty is 0" in receipt["warnings"][0]


@pytest.mark.parametrize(
    ("dice", "wanted", "margin", "result", "left"),
    [
        ("2,4", "major", 3, "major", 0),
        ("2,4", "moderate", 1, "moderate", 1),
        ("4,4", "moderate", 1, "moderate", 1),
        ("1,6", "massive", 0, "moderate", 0),
    ],
    ids=["four short", "one short", "not needed but paid for", "out of reach"],
)
def test_determined_effort(table, dice, wanted, margin, result, left):
    receipt = table(f"roll prickle willpower --vs 5 --determined {wanted} --tag hard --dice {dice}")
    assert first_roll(receipt) == (margin, result)
    assert table.sheet("prickle")["determination"]["current"] == left


def test_a_focused_effort_costs_a_point(table):
    table("roll prickle strength --vs 5 --focused --tag hard --dice 3,3")
    assert table.sheet("prickle")["determination"]["current"] == 1


def test_a_stunt_costs_a_point_and_is_tested_only_against_a_difficulty(table):
    untagged = table("stunt prickle leaping Shockwave")
    assert untagged["rolls"] == []
    assert "tags a quality" in untagged["warnings"][0]
    assert first_roll(table("stunt prickle leaping Shockwave --tag hard --vs 2 --dice 3,3")) == (3, "major")
    assert "has 0 Determination" in table.refused("stunt prickle leaping Shockwave --tag hard")


def test_correcting_a_level_can_leave_an_old_roll_standing(table):
    adjusted = table("adjust prickle awareness 5 --why typo")["entry"]
    rolled = table("roll prickle awareness --vs 5 --dice 3,3")["entry"]
    assert "It would be: Prickle tests Awareness: a failure." in table.refused(f"undo {adjusted}")
    table(f"undo {adjusted} --as-played")
    assert first_roll(table(f"show {rolled}")) == (0, "moderate")


def test_amended_dice_price_the_effort_again(table):
    entry = table("roll prickle willpower --vs 5 --determined major --tag hard --dice 2,4")["entry"]
    table(f"amend {entry} --dice 4,4")
    assert table.sheet("prickle")["determination"]["current"] == 1


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("roll prickle strength --vs Rm", "it is a level"),
        ("roll prickle strength --vs 5 --dice 4", "no d6 for Strength test"),
        ("roll prickle strength --vs 5 --dice 57,3", "d6 can't show 57"),
        ("roll prickle fighting --vs 5", "no ability or power"),
        ("roll prickle athletics --vs 5", "--specialty"),
        ("roll prickle strength --specialty Stealth", "no specialty of Prickle"),
        ("roll prickle strength --determined major", "Hard to uproot"),
        ("roll prickle strength --determined major --tag always", "is a challenge"),
        ("roll prickle strength --determined red --tag hard", "moderate, major or massive"),
        ("roll prickle strength --tag hard", "Add --determined"),
        ("roll brute strength --determined major --tag x", "only heroes use Determination"),
        ("stunt prickle leaping Shockwave --shift 1", "Add --vs"),
        ("roll prickle strength --karma yellow", "no Karma"),
        ("roll prickle strength --little", "no Karma"),
        ("roll prickle strength --black-market", "--black-market means nothing"),
        ("hit prickle 3 --soak", "Only armor"),
        ("attack prickle brute --attacks 2", "each attack by itself"),
        ("defend prickle dodge", "Icons has no"),
        ("bank prickle 1 --for ability", "Icons has no"),
        ("popularity prickle 3", "Icons has no"),
    ],
)
def test_refusals(table, line, says):
    assert says in table.refused(line)
