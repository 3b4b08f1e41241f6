import pytest

AVERAGE = "prowess=3 coordination=3 strength=3 intellect=3 awareness=3 willpower=3"
GADGET = (
    "prowess=5 coordination=5 strength=4 intellect=9 awareness=4 willpower=5 "
    "power:Blast=7 power:Flight=4 specialty:Science=2"
)


def build(traits):
    return f"build Gadget --system icons {traits}"


def test_45_points_to_the_last(hero):
    hero(build(f'{GADGET} "quality:Always tinkering" challenge:Reckless'))
    sheet = hero.sheet("gadget")
    assert (sheet["points"]["left"], sheet["stamina"]["max"], sheet["determination"]["current"]) == (0, 9, 3)
    assert (sheet["qualities"], sheet["challenges"]) == (["Always tinkering"], ["Reckless"])


def test_a_double_power_costs_a_point_a_level_and_counts_twice(hero):
    hero(build(f"{AVERAGE} power:teleport=6"))
    sheet = hero.sheet("gadget")
    assert (sheet["points"]["left"], sheet["determination"]["current"]) == (45 - 18 - 6, 4)


def test_the_budget_and_the_price_of_double_powers_are_settings(hero):
    hero("rule set icons.points 30", "rule set icons.double-cost 2", build(f"{AVERAGE} power:Immunity=5"))
    assert hero.sheet("gadget")["points"]["left"] == 30 - 18 - 10


def test_the_game_master_may_raise_the_budget(hero):
    hero(build(f"{GADGET} specialty:Pilot=3 --points 50"))
    assert hero.sheet("gadget")["points"]["left"] == 2


def test_an_origin_is_recorded_and_changes_nothing(hero):
    hero(build(f"{AVERAGE} --origin artificial"))
    sheet = hero.sheet("gadget")
    assert (sheet["origin"], sheet["abilities"]["strength"]["level"]) == ("artificial", 3)


def test_a_power_of_ones_own_takes_a_reason(hero):
    assert "--why" in hero.refused(build(f"{AVERAGE} power:Luck=3"))
    hero(build(f"{AVERAGE} power:Luck=3 --why 'from the supplement'"))
    assert hero.sheet("gadget")["powers"][0]["name"] == "Luck"


def test_changes_are_asked_for_and_then_approved(hero):
    hero(build(AVERAGE), "approve gadget --changes 'Needs an enemy'")
    assert hero.sheet("gadget")["approval"] == "changes requested"
    assert "no quality" in hero("approve gadget")["warnings"][0]
    assert hero.sheet("gadget")["approval"] == "approved"


@pytest.mark.parametrize(
    ("traits", "says"),
    [
        (f"{GADGET} specialty:Pilot", "costs 46 points, and the budget is 45"),
        (f"{AVERAGE} power:Blast=9 power:Flight=9", "Only one ability or power may be above 8"),
        (AVERAGE.replace("strength=3", "strength=9") + " power:Blast=10", "Strength 9 and Blast 10"),
        (f"{AVERAGE} power:Blast=11", "from 1 to 10"),
        (AVERAGE.replace("strength=3", "strength=0"), "from 1 to 10"),
        (AVERAGE.replace("strength=3", ""), "add strength=1"),
        (f"{AVERAGE} specialty:Pilot=4", "from 1 to 3"),
        (f"{AVERAGE} power:Blast", "needs its level"),
        (f"{AVERAGE} power:Blast=3 power:blas=2", "given twice"),
        (f"{AVERAGE} talent:Guns", "Icons has no"),
        (f"{AVERAGE} --code vigilante", "no Karma codes"),
        (f"{AVERAGE} " + " ".join(f"quality:{word}" for word in "abcdef"), "at most 5 qualities"),
    ],
)
def test_refusals(hero, traits, says):
    assert says in hero.refused(build(traits))


def test_approval_notices_that_a_change_altered_determination(hero):
    hero(build(f"{AVERAGE} quality:Bold"), "grant gadget power:Flight=3")
    assert "is 6, and the sheet now makes it 5" in hero("approve gadget")["warnings"][0]


def test_a_specialty_s_level_may_be_a_word(hero):
    hero("build Kit --system icons p=5 c=1 s=1 i=1 a=1 w=1 specialty:Science=Expert")
    assert hero.sheet("kit")["specialties"] == [{"name": "Science", "level": 2}]
