import pytest


def price(hero, traits, line):
    hero(f"add Rich {traits} --karma 20000", f"advance rich {line}")
    return 20000 - hero.sheet("rich")["karma"]["current"]


PLAIN = "'14 15 5 50 8 10 10'"


@pytest.mark.parametrize(
    ("extras", "line", "cost"),
    [
        ("", "fighting", 140),
        ("", "agility", 550),
        ("", "strength", 50),
        ("", "endurance", 500),
        ("", "reason --to 16", 1320),
        ("--resources 15", "resources", 350),
        ("--popularity 15", "popularity", 150),
        ("--popularity -4", "popularity", 10),
        ("--power Flight=60", "flight --to 63", 4160),
        ("", "power:Flight=20", 3800),
        ("--origin robot", "power:Flight=20", 3200),
        ("", "contact:Police=30", 800),
        ("", "talent:Guns", 1000),
        ("", "talent:Guns --teacher player", 2000),
        ("--talent Student", "talent:Guns", 800),
        ("--talent Student", "talent:Guns --teacher player", 1000),
        ("--talent Languages", "language:French", 500),
    ],
)
def test_prices(hero, extras, line, cost):
    assert price(hero, f"{PLAIN} {extras}", line) == cost


def test_a_power_may_be_priced_by_its_new_number(hero):
    hero("rule set advancement.power-price new")
    assert price(hero, f"{PLAIN} --power Flight=60", "flight --to 63") == 4220


def test_an_ability_point_may_have_a_flat_price(hero):
    hero("rule set advancement.ability-price 25")
    assert price(hero, PLAIN, "fighting --to 16") == 25 + 25 + 400


def test_a_physical_ability_raises_health_and_a_mental_one_gives_no_karma(hero):
    hero("hit ace 5", "advance ace strength", "advance ace reason")
    sheet = hero.sheet("ace")
    assert (sheet["health"], sheet["karma"]["current"]) == ({"current": 36, "max": 41}, 300)


def test_the_fund_pays_first_but_only_for_its_purpose(hero):
    hero("bank ace 150 --for ability", "advance ace popularity")
    assert [hero.sheet("ace")["karma"][key] for key in ("current", "fund")] == [150, 150]
    hero("advance ace fighting --to 12")
    assert [hero.sheet("ace")["karma"][key] for key in ("current", "fund")] == [90, 0]


def test_a_fund_keeps_its_purpose_until_it_buys_something(hero):
    hero("bank ace 150 --for ability")
    assert "for ability" in hero.refused("bank ace 10 --for power")
    hero("advance ace fighting", "bank ace 10 --for power")
    assert hero.sheet("ace")["karma"]["fund"] == 60


def test_a_student_may_save_for_a_talent_as_well(hero):
    hero(
        "award ace 500", "grant ace talent:Student", "bank ace 100 --for ability", "bank ace 800 --for talent"
    )
    hero("advance ace talent:Law")
    assert [hero.sheet("ace")["karma"][key] for key in ("current", "fund", "study_fund")] == [100, 100, 0]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("flight --to 1000", "999"),
        ("flight --to 30", "already has Flight 30"),
        ("power:Flight=5", "already"),
        ("flight", "600"),
    ],
)
def test_what_cannot_be_bought(hero, line, says):
    assert says in hero.refused(f"advance ace {line}")
