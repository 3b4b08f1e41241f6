import pytest

ABILITIES = "f=30 a=30 s=20 e=30 r=10 i=20 p=10"


@pytest.fixture
def buying(hero):
    hero("rule on point-buy")
    return hero


def test_buying_is_a_house_rule(hero):
    assert "rule on point-buy" in hero.refused(f"build X --system msh {ABILITIES}")


def test_the_worked_example_costs_217(buying):
    receipt = buying(f"build X --system msh {ABILITIES} resources=6 power:flight=40 talent:Pilot")
    sheet = buying.sheet("X")
    assert sheet["points"]["left"] == 300 - 217
    assert (sheet["health"]["max"], sheet["karma"]["current"], sheet["popularity"]) == (110, 40, 10)
    assert (sheet["powers"][0]["name"], sheet["powers"][0]["number"]) == ("Flight", 40)
    assert receipt["events"][0]["house_rules"] == ["point-buy"]


@pytest.mark.parametrize(
    ("traits", "price"),
    [
        ("power:Teleportation=Ex", 20 + 2 * 20),
        ("power:Immortality", 20),
        ("power:Rust=7", 17),
        ("talent:Medicine", 10),
        ("contact:Police", 5),
        ("power:Flight=6 'stunt:Flight: Sonic boom'", 16 + 5),
    ],
)
def test_prices(buying, traits, price):
    buying(f"build X {ABILITIES} resources=1 {traits}")
    assert buying.sheet("X")["points"]["left"] == 300 - 152 - price


def test_a_bought_stunt_is_mastered_and_goes_with_its_power(buying):
    buying(f"build X {ABILITIES} resources=1 'stunt:fl:Dive' power:Flight=6")
    assert buying.sheet("X")["stunts"] == [{"name": "Flight: Dive", "attempts": 10, "successes": 10}]
    buying("remove X power:Flight")
    assert buying.sheet("X")["stunts"] == []


def test_a_name_that_is_nearly_on_the_list_is_queried(buying):
    assert (
        "Was it Teleportation?" in buying(f"build X {ABILITIES} resources=1 power:Teleport=6")["warnings"][0]
    )


def test_the_budget_is_a_flag_or_a_setting(buying):
    line = f"build X {ABILITIES} resources=Mn power:Flight=1"
    assert "costs 311 points, and the budget is 300" in buying.refused(line)
    buying(f"{line} --points 311", "undo", "rule set point-buy.points 400", line)
    assert buying.sheet("X")["points"]["left"] == 89


def test_the_judge_can_replace_the_prices(buying, tmp_path):
    shipped = buying.run("table show point-buy").out
    (tmp_path / "prices.csv").write_text(shipped.replace("\ntalent,5", "\ntalent,25"))
    buying("table load point-buy prices.csv", f"build X {ABILITIES} resources=1 talent:Guns")
    assert buying.sheet("X")["points"]["left"] == 300 - 152 - 25


def test_an_origins_traits_still_apply(buying):
    buying(f"build M {ABILITIES} resources=Gd --origin mutant --identity public")
    sheet = buying.sheet("M")
    assert (sheet["abilities"]["endurance"]["number"], sheet["resources"]["rank"]) == (36, "Typical")
    assert (sheet["popularity"], sheet["health"]["max"], sheet["points"]["left"]) == (0, 116, 130)
    buying(f"build H {ABILITIES} power:Flight=6 talent:Physics contact:Labs --origin hi-tech")
    sheet = buying.sheet("H")
    assert (sheet["abilities"]["reason"]["number"], sheet["resources"]["rank"]) == (26, "Good")
    assert sheet["powers"][0]["source"] == "equipment"
    buying(f"build A {ABILITIES} --origin altered --raise strength", f"build O {ABILITIES} --origin alien")
    assert buying.sheet("A")["abilities"]["strength"]["number"] == 26
    assert "outcast" in buying.sheet("O")["details"]


def test_a_code_starts_at_no_popularity(buying):
    buying("rule on karma-codes", f"build X {ABILITIES} --code special --identity public")
    assert (buying.sheet("X")["code"], buying.sheet("X")["popularity"]) == ("special-agent", 0)


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("f=30 a=30", "Add Strength, Endurance"),
        (f"{ABILITIES} fighting=6", "Fighting is given twice"),
        (f"{ABILITIES} resources=0", "at least Feeble"),
        (f"{ABILITIES} popularity=5", "can't be bought"),
        (f"{ABILITIES} power:Flight", "needs a rank"),
        (f"{ABILITIES} power:Flight=6 power:flight=8", "given twice"),
        (f"{ABILITIES} talent:Guns=2", "no levels"),
        (f"{ABILITIES} quirk:Lucky", "no such thing as a quirk"),
        (f"{ABILITIES} luck=3", "no trait called 'luck'"),
        (f"{ABILITIES} 'stunt:Flight: Dive'", "no power"),
        (f"{ABILITIES} --raise agility", "Only an altered human"),
        (f"{ABILITIES} --origin hi-tech talent:Physics", "needs a contact"),
        (f"{ABILITIES} --origin hi-tech talent:Guns contact:Labs", "scientific or professional"),
        (f"{ABILITIES} --origin alien contact:A contact:B", "one contact at most"),
    ],
)
def test_refusals(buying, words, reason):
    assert reason in buying.refused(f"build X {words}")
