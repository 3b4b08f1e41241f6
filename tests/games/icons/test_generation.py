"""Each die is written as the sum that the tables take, or for a power's two d6, as a pair."""

import pytest

FIVES = [7] * 6
"""Six abilities of level 5."""
FLIGHT, LEAPING, TELEPORTATION = [8, (1, 1)], [8, (5, 4)], [8, (1, 6)]
BLAST, AURA, ELEMENTAL, ESP = [9, (1, 3)], [9, (4, 1)], [4, (1, 1)], [11, (1, 3)]
TWO_SLOTS, THREE_SLOTS, ONE_SPECIALTY = 2, 6, 2
TWO_POWERS = [TWO_SLOTS, *FLIGHT, 7, *BLAST, 9]
"""Flight 5 and Blast 6."""
FINISH = ("specialty=Pilot", "quality=Bold")


def faces(throws):
    pairs = (each if isinstance(each, tuple) else (each // 2, each - each // 2) for each in throws)
    return ",".join(str(face) for pair in pairs for face in pair)


def command(throws, *choices, origin=None):
    words = ["generate", "Nova", "--system", "icons", "--dice", faces(throws)]
    words += ["--origin", origin] if origin else []
    return words + [word for choice in choices for word in ("--choose", choice)]


@pytest.fixture
def generate(hero):
    def finished(throws, *choices, origin=None):
        receipt = hero(command([*throws, ONE_SPECIALTY], *choices, *FINISH, origin=origin))
        sheet = hero.sheet("nova")
        assert (sheet["generation"], receipt["warnings"]) == ("complete", [])
        return sheet

    return finished


def levels(sheet):
    return [ability["level"] for ability in sheet["abilities"].values()]


def powers(sheet):
    return {power["name"]: power["level"] for power in sheet["powers"]}


def sources(sheet):
    return [power["source"] for power in sheet["powers"]]


EXAMPLE = [6, 4, 4, 11, 3, 4, 10, 6, *LEAPING, 7, *AURA, 7, 6, (6, 2), 3, 7]
EXAMPLE_CHOICES = ("boost=strength", "specialty=Athletics", "specialty=Wrestling", "quality=Hard to uproot")


def assert_is_the_example(sheet):
    assert (sheet["origin"], sheet["generation"]) == ("transformed", "complete")
    assert levels(sheet) == [3, 3, 9, 2, 3, 6]
    assert powers(sheet) == {"Leaping": 5, "Aura": 5, "Life Support": 2}
    assert (sheet["stamina"], sheet["determination"]["current"]) == ({"current": 15, "max": 15}, 2)


def test_the_example_hero_with_the_dice_that_the_tables_need(hero):
    hero(command(EXAMPLE, *EXAMPLE_CHOICES))
    assert_is_the_example(hero.sheet("nova"))


def test_the_examples_printed_dice_give_other_powers(hero):
    printed = [6, 4, 4, 11, 3, 4, 10, 6, 8, (5, 6), 7, 8, (4, 1), 7, 6, (6, 2), 3, 7]
    hero(command(printed, *EXAMPLE_CHOICES))
    assert list(powers(hero.sheet("nova"))) == ["Wall-Crawling", "Flight", "Life Support"]


def test_one_face_a_command_makes_the_same_hero(hero):
    first, *rest = faces(EXAMPLE).split(",")
    hero(f"generate Nova --system icons --dice {first}", *(f"generate Nova --dice {face}" for face in rest))
    assert hero.sheet("nova")["generation"] == "specialties"
    hero("generate Nova --choose specialty=Athletics --choose specialty=Wrestling")
    assert hero.sheet("nova")["generation"] == "boost"
    hero("generate Nova --choose boost=str")
    assert hero.sheet("nova")["generation"] == "qualities"
    hero("generate Nova --choose quality=Stubborn")
    assert_is_the_example(hero.sheet("nova"))


def test_an_ability_of_7_costs_determination(generate):
    assert generate([11, *FIVES[1:], *TWO_POWERS], origin="none")["determination"]["current"] == 6 - 2 - 1


def test_determination_is_at_least_1(generate):
    assert generate([*[12] * 6, *TWO_POWERS], origin="none")["determination"]["current"] == 1


def test_trained_may_have_no_powers_and_gets_three_more_specialties(generate):
    sheet = generate([3, *FIVES, TWO_SLOTS], *["specialty=stealth"] * 3)
    assert (powers(sheet), sheet["determination"]["current"]) == ({}, 6)
    assert sheet["specialties"] == [{"name": "Stealth", "level": 3}, {"name": "Pilot", "level": 1}]


def test_transformed_may_raise_a_power(generate):
    assert powers(generate([5, *FIVES, *TWO_POWERS], "boost=blast")) == {"Flight": 5, "Blast": 8}


def test_birthright_takes_an_inborn_power(generate):
    sheet = generate([7, *FIVES, *TWO_POWERS, *ESP, 2])
    assert (powers(sheet), sources(sheet)) == ({"Flight": 5, "Blast": 6, "ESP": 1}, [None, None, "inborn"])


def test_birthright_takes_a_boost_instead(generate):
    assert powers(generate([7, *FIVES, *TWO_POWERS], "boost=flight")) == {"Flight": 7, "Blast": 6}


def test_gimmick_has_devices_and_a_better_mind(generate):
    sheet = generate([8, *FIVES, *TWO_POWERS], "boost=willpower")
    assert (levels(sheet), sheet["stamina"]["max"]) == ([5, 5, 5, 5, 5, 7], 12)
    assert sources(sheet) == ["equipment", "equipment"]


def test_artificial_is_stronger_after_the_swap_and_may_take_life_support(generate):
    sheet = generate([10, 12, *FIVES[1:], TWO_SLOTS, 4, *FLIGHT, 7], "swap=prowess,strength", "power=life")
    assert (levels(sheet), powers(sheet)) == ([5, 5, 10, 5, 5, 5], {"Life Support": 3, "Flight": 5})


def test_life_support_can_be_free_of_a_slot(hero, generate):
    hero("rule set icons.origin-bonus free")
    sheet = generate([10, *FIVES, TWO_SLOTS, 4, *TWO_POWERS[1:]], "power=life")
    assert list(powers(sheet)) == ["Life Support", "Flight", "Blast"]


def test_unearthly_raises_two_abilities_and_loses_a_power(generate):
    sheet = generate([12, *FIVES, TWO_SLOTS, *FLIGHT, 7], "boost=awareness", "boost=prowess")
    assert (levels(sheet), powers(sheet)) == ([7, 5, 5, 5, 7, 5], {"Flight": 5})


def test_unearthly_may_roll_two_origins_passing_over_repeats(generate):
    sheet = generate(
        [11, 5, 12, 6, 9, *FIVES, *TWO_POWERS], "double=yes", "boost=strength", "boost=intellect"
    )
    assert (sheet["origin"], sheet["details"]["origins"]) == ("unearthly", "Transformed and Gimmick")
    assert (levels(sheet), sources(sheet)) == ([5, 5, 7, 7, 5, 5], ["equipment", "equipment"])


def test_under_20_the_player_may_start_over_from_the_origin(generate):
    sheet = generate([3, *[4] * 6, 10, *FIVES, *TWO_POWERS], "restart=yes")
    assert (sheet["origin"], levels(sheet)) == ("artificial", [5, 5, 7, 5, 5, 5])


def test_starting_over_keeps_a_chosen_origin(generate):
    sheet = generate([*[2] * 6, *FIVES, *TWO_POWERS], "restart=yes", origin="none")
    assert (sheet["origin"], levels(sheet)) == ("none", [5] * 6)


@pytest.mark.parametrize(("origin", "choices"), [("artificial", ()), ("transformed", ("boost=strength",))])
def test_a_boost_to_an_ability_counts_toward_the_20(hero, origin, choices):
    hero(command([4] * 6, "restart=yes", *choices, origin=origin))
    assert levels(hero.sheet("nova")) == [3, 3, 5, 3, 3, 3]


def test_a_double_power_fills_two_slots_and_counts_twice(generate):
    sheet = generate([*FIVES, THREE_SLOTS, *TELEPORTATION, 7, *BLAST, 7], origin="none")
    assert (list(powers(sheet)), sheet["determination"]["current"]) == (["Teleportation", "Blast"], 3)


def test_a_double_power_with_one_slot_left_is_rerolled_from_the_type(generate):
    sheet = generate([*FIVES, TWO_SLOTS, *BLAST, 7, *TELEPORTATION, *ESP, 7], origin="none")
    assert powers(sheet) == {"Blast": 5, "ESP": 5}


@pytest.mark.parametrize(("counted", "determination"), [("once", 5), ("each", 3)])
def test_a_repeated_power_rises_by_2_up_to_10(hero, generate, counted, determination):
    hero(f"rule set icons.repeated-power {counted}")
    sheet = generate([*FIVES, THREE_SLOTS, *BLAST, 11, *BLAST, *BLAST], origin="none")
    assert (powers(sheet), sheet["determination"]["current"]) == ({"Blast": 10}, determination)


@pytest.mark.parametrize(("what", "thrown"), [("power", BLAST), ("type", [10])])
def test_a_repeat_may_be_rerolled(generate, what, thrown):
    sheet = generate([*FIVES, TWO_SLOTS, *BLAST, 7, *thrown, *ESP, 7], f"reroll={what}", origin="none")
    assert powers(sheet) == {"Blast": 5, "ESP": 5}


def test_a_bonus_power_fills_a_slot_at_the_level_of_its_giver(generate):
    sheet = generate([*FIVES, TWO_SLOTS, *ELEMENTAL, 11], "power=Blast", origin="none")
    assert powers(sheet) == {"Elemental Control": 7, "Blast": 7}


def test_a_bonus_power_may_replace_a_rolled_one_and_free_a_slot(generate):
    throws = [*FIVES, THREE_SLOTS, *TELEPORTATION, 7, *ELEMENTAL, 11, *ESP, 2]
    sheet = generate(throws, "power=Blast", "replace=tele", origin="none")
    assert powers(sheet) == {"Elemental Control": 7, "Blast": 7, "ESP": 1}


def test_the_game_master_may_allow_any_bonus_power_with_a_rolled_level(hero, generate):
    hero("rule set icons.bonus-powers any", "rule set icons.bonus-level rolled")
    sheet = generate([*FIVES, TWO_SLOTS, *FLIGHT, 7, 3], "power=Aura", origin="none")
    assert powers(sheet) == {"Flight": 5, "Aura": 2}


def test_background_and_challenges_are_recorded(generate):
    sheet = generate([*FIVES, *TWO_POWERS], "background=Raised at sea", "challenge=Seasick", origin="none")
    assert (sheet["details"], sheet["challenges"]) == ({"background": "Raised at sea"}, ["Seasick"])


def test_a_hero_who_awaits_a_quality_can_play(hero):
    hero(command(EXAMPLE, *EXAMPLE_CHOICES[:-1]), "hit nova 4", "generate Nova --choose quality=Stubborn")
    assert hero.sheet("nova")["stamina"] == {"current": 11, "max": 15}


def test_amending_the_dice_rolls_the_hero_again(hero):
    entry = hero(command([6, 12, *EXAMPLE[2:]], *EXAMPLE_CHOICES))["entry"]
    hero(f"amend {entry} --dice {faces(EXAMPLE)}")
    assert_is_the_example(hero.sheet("nova"))


def test_a_table_that_no_roll_can_satisfy_is_refused(hero, tmp_path):
    (tmp_path / "types.csv").write_text("roll_lo,roll_hi,type\n2,12,Cosmic\n")
    hero("table load icons-power-types types.csv")
    assert "no such powers" in hero.refused("generate Nova --system icons --origin none --auto")


@pytest.mark.parametrize(
    ("origin", "choices", "says"),
    [
        ("gimmick", ["boost=strength", *FINISH], "intellect, awareness or willpower"),
        ("birthright", ["boost=strength", *FINISH], "Flight or Blast"),
        ("none", ["swap=strength"], "two different abilities"),
        ("none", ["specialty=Pilot=2"], "Choose it again"),
        ("none", [*FINISH, "quality=bold"], "already has the quality"),
        ("none", [*FINISH, *(f"challenge={word}" for word in "abcdef")], "at most 5"),
        ("mutant", [], "no Icons origin"),
    ],
)
def test_refusals(hero, origin, choices, says):
    assert says in hero.refused(command([*FIVES, *TWO_POWERS, ONE_SPECIALTY], *choices, origin=origin))


def test_unearthly_cannot_raise_one_ability_twice(hero):
    throws = [12, *FIVES, TWO_SLOTS, *FLIGHT, 7, ONE_SPECIALTY]
    assert "not on offer" in hero.refused(command(throws, "boost=prowess", "boost=prowess", *FINISH))


def test_a_specialty_stops_at_3(hero):
    assert "above 3" in hero.refused(command([3, *FIVES, TWO_SLOTS, 2], *["specialty=Pilot"] * 4))


def test_a_specialty_may_be_given_a_field_and_raised_in_it(generate):
    sheet = generate([3, *FIVES, TWO_SLOTS], *["specialty=sci", "field=physics"] * 3)
    assert sheet["specialties"][0] == {"name": "Science (physics)", "level": 3}


def test_each_score_opens_its_statement_in_one_line(hero):
    hero(command(EXAMPLE, *EXAMPLE_CHOICES))
    assert [line["balance"] for line in hero("why nova stamina")["lines"]] == [15]
    assert [line["balance"] for line in hero("karma nova")["lines"]] == [2]


def test_a_late_boost_changes_the_scores_of_a_hero_in_play(hero):
    hero(command([6, 9, *FIVES[1:], *TWO_POWERS, ONE_SPECIALTY], *FINISH), "hit nova 3", "spend nova 1")
    hero("generate Nova --choose boost=willpower")
    sheet = hero.sheet("nova")
    assert sheet["stamina"] == {"current": 12 - 3, "max": 12}
    assert (sheet["determination"]["current"], sheet["determination"]["starting"]) == (3 - 1, 3)
