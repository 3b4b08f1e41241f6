"""Powers, talents and contacts."""

import pytest

# On column 4: Fighting Good, Agility Excellent, Strength Remarkable, Endurance Incredible, Reason Poor,
# Intuition Typical, Psyche Amazing. Then Typical Resources.
ROBOT = "--origin robot --dice 20,45,60,80,08,12,95,20"
HI_TECH = "--origin hi-tech --dice 50,50,50,50,50,50,50"
ALIEN = "--origin alien --dice 50,50,50,50,50,50,50"
TWO_POWERS = "01,1,50,01,2,50"
GUNS = "01,1"


@pytest.fixture
def make(hero):
    """Make X with these dice after the three counts, and give the sheet."""

    def made(dice, *choices, start=ROBOT, counts="01,01,01"):
        hero([*f"generate X {start},{counts},{dice}".split(), *(f"--choose={each}" for each in choices)])
        return hero.sheet("X")

    return made


def powers(sheet):
    return {power["name"]: power["number"] for power in sheet["powers"]}


def talents(sheet):
    return [talent["name"] for talent in sheet["talents"]]


def test_a_chosen_power_waits_for_its_category_and_needs_no_d10(make):
    assert powers(make("67,9,45,12,99", "power=flight")) == {"Slashing Missile": 16, "Flight": 63}


def test_a_choice_whose_category_never_comes_up_is_reported(hero):
    receipt = hero(f"generate X {ROBOT},1,1,1,{TWO_POWERS} --choose power=Flight")
    assert "power=Flight" in receipt["warnings"][0]


def test_auto_honors_a_choice_whatever_the_category(hero):
    hero("generate X --origin robot --auto --seed 1 --choose power=Teleportation")
    assert "Teleportation" in powers(hero.sheet("X"))


def test_a_setting_frees_choices_from_the_category(hero, make):
    hero("rule set generation.choice free")
    assert powers(make("99,67,9,45", "power=flight")) == {"Flight": 63, "Slashing Missile": 16}


def test_a_name_off_the_list_is_kept_and_a_near_miss_is_queried(hero):
    receipt = hero(f"generate X {ROBOT},1,1,1,12,50,12,50 --choose power=Rust --choose power=Flihgt")
    assert powers(hero.sheet("X")) == {"Rust": 16, "Flihgt": 16}
    assert receipt["warnings"] == ["Flihgt is not on the list, and is kept as typed. Was it Flight?"]


def test_a_duplicate_is_rolled_again_from_its_category(make):
    assert list(powers(make("12,1,50,12,2,67,9,45"))) == ["Flight", "Slashing Missile"]


def test_a_double_power_fills_two_slots_or_is_rolled_again(hero, make):
    assert make("72,2,50")["generation"] == "talents"
    hero("undo")
    assert list(powers(make("12,1,50,72,2,72,1,50"))) == ["Flight", "Telepathy"]


@pytest.mark.parametrize(
    ("dice", "choice", "power", "number"),
    [
        ("01,5,01", "", "Resistance to Toxins", 46),
        ("01,5,99", "", "Resistance to Toxins", 63),
        ("01,10,01", "", "Resistance to Disease", 46),
        ("91,7,01", "", "Solar Regeneration", 46),
        ("11,7,01", "", "Lightning Speed", 46),
        ("01,7,01", "", "Resistance to Emotion Attacks", 8),
        ("01,8,01", "", "Resistance to Mental Attacks", 63),
        ("71,7,01", "", "Psi-Screen", 63),
        ("11,4,01", "", "Leaping", 36),
        ("06,01", "Combat Sense", "Combat Sense", 5),
        ("76,4", "", "Extra Attacks", 16),
        ("71", "Ultimate Skill", "Ultimate Skill", 88),
        ("91", "Immortality", "Immortality", 0),
    ],
)
def test_least_and_fixed_ranks(make, dice, choice, power, number):
    assert powers(make(dice, f"power={choice}")) == {power: number}


@pytest.mark.parametrize(
    ("dice", "choices", "both"),
    [
        ("41,4", [], ["Plasticity", "Elongation"]),
        ("11", ["power=Digging"], ["Digging", "Claws"]),
        ("76,5", [], ["Energy Touch", "Resistance to Electricity"]),
        ("91,8", ["power=Resistance to Cold"], ["Recovery", "Resistance to Cold"]),
        ("11,9", [], ["Swimming", "Water Breathing"]),
        ("91,4", ["power=Swimming"], ["Water Breathing", "Swimming"]),
        ("26,7", [], ["Sound Manipulation", "Sound Generation"]),
    ],
)
def test_a_bonus_power_takes_the_next_slot_with_only_a_rank_roll(make, dice, choices, both):
    assert powers(make(f"{dice},20,60", *choices)) == dict(zip(both, (8, 26), strict=True))


def test_a_bonus_needs_a_free_slot_and_brings_no_bonus_itself(hero, make):
    assert list(powers(make("12,1,50,41,4,50"))) == ["Flight", "Plasticity"]
    hero("undo")
    sheet = make("11,9,50,50,12,1,50", counts="21,01,01")
    assert list(powers(sheet)) == ["Swimming", "Water Breathing", "Flight"]


def test_invulnerability_lifts_later_resistances(make):
    sheet = make("01,01,2", "power=Invulnerability", "against=fire", counts="21,01,01")
    assert powers(sheet) == {"Invulnerability to Fire and Heat": 1000, "Resistance to Cold": 1000}


def test_immortality_is_one_slot_for_an_alien(make):
    assert list(powers(make("91,12,1,50", "power=Immortality", start=ALIEN))) == ["Immortality", "Flight"]


def test_raise_lowest_ability_adds_twenty_and_frees_the_next_choice(make):
    sheet = make("41,8,50", "power=Telepathy")
    assert powers(sheet) == {"Raise Lowest Ability": 0, "Telepathy": 16}
    assert (sheet["abilities"]["reason"]["number"], sheet["karma"]["current"]) == (23, 23 + 5 + 46)


def test_a_least_rank_follows_the_ability_that_was_raised(make):
    feeble_strength = "--origin robot --dice 50,50,01,50,50,50,50,20"
    assert powers(make("11,4,01,41,8", start=feeble_strength))["Leaping"] == 26


def test_body_armor_may_gain_a_rank_for_one_of_agility(make):
    sheet = make("91,1,20", "trade=yes")
    assert (powers(sheet), sheet["abilities"]["agility"]["number"]) == ({"Body Armor": 16}, 8)
    assert sheet["health"]["max"] == 8 + 8 + 26 + 36


def test_an_alter_ego_is_rolled_as_normal_folk(make):
    sheet = make(f"41,10,50,12,1,50,{GUNS},01,06,26,76,96,50,50")
    assert sheet["details"]["alter ego"] == "Fe1 Pr3 Ty5 Gd8 Ex16 Ty5 Ty5, Health 17, no powers"


def test_ultimate_skill_names_a_talent(make):
    sheet = make(f"71,12,1,50,{GUNS},01,6", "power=Ultimate Skill", "skill=bows", counts="01,21,01")
    assert sheet["details"]["ultimate skill"] == "Bows"


def test_a_limitation_raises_up_to_three_powers_as_far_as_its_cap(hero, make):
    four = f"41,9,20,12,1,20,67,9,60,71,1,20,{GUNS}"
    limited = [f"limited={name}" for name in ("blending", "flight", "slashing", "telepathy")]
    sheet = make(four, "limitation=Only at night", "cap=In", *limited, counts="61,01,01")
    assert powers(sheet) == {"Blending": 26, "Flight": 16, "Slashing Missile": 36, "Telepathy": 8}
    assert [power["limitation"] for power in sheet["powers"]] == [*["Only at night"] * 3, None]
    hero("undo")
    sheet = make(four, "limitation=Only at night", "cap=Ex", "limited=blending", counts="61,01,01")
    assert powers(sheet)["Blending"] == 16


def test_precognition_must_take_a_limitation(hero, make):
    assert make(f"71,50,{GUNS}", "power=Precognition")["generation"] == "limitation"
    assert "must be made" in hero.refused("generate X --choose limitation=none")
    hero("generate X --choose 'limitation=Only in dreams'")
    assert hero.sheet("X")["powers"][0]["limitation"] == "Only in dreams"


def test_an_alien_declares_each_powers_source(hero, make):
    assert make(f"{TWO_POWERS},{GUNS}", start=ALIEN)["generation"] == "sources"
    hero("generate X --choose source=equipment --choose source=inborn")
    assert [power["source"] for power in hero.sheet("X")["powers"]] == ["equipment", "inborn"]


def test_most_of_a_mutants_powers_are_inborn(hero):
    line = f"generate X --origin mutant --dice 50,50,50,50,50,50,50,50,1,1,1,{TWO_POWERS},1,3,50,{GUNS}"
    assert "Most of a mutant's" in hero.refused(line + " --choose source=equipment" * 2)
    hero(line + " --choose source=equipment")
    assert [power["source"] for power in hero.sheet("X")["powers"]] == ["equipment", "inborn", "inborn"]


def test_a_hi_tech_hero_needs_a_profession_a_contact_and_equipment(hero, make):
    assert make(f"{TWO_POWERS},30", start=HI_TECH)["generation"] == "talents"
    assert "is waiting" in hero.refused("generate X")
    assert hero("generate X --choose talent=Wrestling")["question"]["key"] == "talent"
    assert hero("generate X --choose talent=Engineering")["question"]["key"] == "contact"
    assert "equipment" in hero.refused("generate X --choose contact=Labs --choose source=inborn")
    hero("generate X --choose contact=Labs")
    sheet = hero.sheet("X")
    assert (talents(sheet), sheet["contacts"], sheet["generation"]) == (["Engineering"], ["Labs"], "complete")


def test_a_double_talent_is_rolled_again_in_the_last_slot(make):
    assert talents(make(f"{TWO_POWERS},46,1,46,3")) == ["Pilot"]


@pytest.mark.parametrize(
    ("dice", "choice", "resources", "open_contacts"),
    [
        (f"46,5,{GUNS}", "", "Good", 1),
        ("91", "Heir to Fortune", "Remarkable", 0),
        (f"46,6,{GUNS}", "", "Typical", 2),
        (f"46,8,{GUNS}", "", "Typical", 1),
        (f"46,10,{GUNS}", "", "Typical", 1),
        (f"46,4,{GUNS}", "", "Typical", 1),
    ],
)
def test_talents_bring_resources_and_contacts(make, dice, choice, resources, open_contacts):
    sheet = make(f"{TWO_POWERS},{dice}", f"talent={choice}", counts="01,21,01")
    assert (sheet["resources"]["rank"], sheet["open_contacts"]) == (resources, open_contacts)
    assert sheet["generation"] == "complete"


def test_a_student_has_no_other_talent(make):
    sheet = make(f"{TWO_POWERS},91", "talent=Student", counts="01,91,01")
    assert (talents(sheet), sheet["generation"]) == (["Student"], "complete")


def test_law_enforcement_includes_guns_and_its_slots_are_a_setting(hero, make):
    dice = f"{TWO_POWERS},46,{GUNS},01,6"
    assert talents(make(dice, "talent=Law-Enforcement", counts="01,21,01")) == ["Law-Enforcement", "Bows"]
    hero("undo", "rule set talents.law-enforcement 2")
    assert talents(make(dice, "talent=Law-Enforcement", counts="01,21,01")) == ["Law-Enforcement"]


def test_contact_slots_may_stay_open_and_be_named_in_play(hero, make):
    sheet = make(f"{TWO_POWERS},{GUNS}", "contact=journ", counts="01,01,91")
    assert (sheet["contacts"], sheet["open_contacts"]) == (["Journalism"], 2)
    hero("grant X contact:Dockers")
    assert hero.sheet("X")["open_contacts"] == 1


def test_a_planetary_contact_is_for_aliens(hero):
    line = f"generate X {ROBOT},1,1,91,{TWO_POWERS},{GUNS} --choose contact=planetary"
    assert "Only an alien" in hero.refused(line)


@pytest.mark.parametrize(
    ("choices", "is_outcast"),
    [
        (["contact=home"], False),
        (["contact=The Vorl", "home-race=yes"], False),
        (["contact=Planetary"], True),
    ],
)
def test_an_alien_without_the_home_race_is_an_outcast(make, choices, is_outcast):
    sheet = make(f"{TWO_POWERS},46,6", "source=inborn", *choices, start=ALIEN, counts="01,01,00")
    assert ("outcast" in sheet["details"]) == is_outcast
    assert (len(sheet["contacts"]), sheet["open_contacts"], sheet["generation"]) == (1, 0, "complete")


def test_the_blanks_are_filled_in(make):
    sheet = make(f"{TWO_POWERS},{GUNS}", "real-name=Unit 7", "background=Built in a shed; x=y.")
    assert (sheet["details"]["real name"], sheet["details"]["background"]) == (
        "Unit 7",
        "Built in a shed; x=y.",
    )


def test_a_die_that_a_passed_over_choice_puts_out_of_step_says_why(hero):
    dice = "50,50,50,50,50,50,50,20,10,10,10,67,50,30,2"
    said = hero.refused(f"generate J --origin altered --choose power=Teleportation --dice {dice}")
    assert "Teleportation is not in that category" in said
