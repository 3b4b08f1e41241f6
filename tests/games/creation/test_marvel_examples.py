"""The Players Book's three characters, and their continuations."""

ONE = "36,12,07,38,45,67,72"
TWO = "33,85,22,12,87,02,37,21"
THREE = "43,04,00,50,96,09,38"


def numbers(sheet):
    return [ability["number"] for ability in sheet["abilities"].values()]


def scores(sheet):
    return sheet["health"]["max"], sheet["karma"]["current"]


def test_the_altered_human_raises_fighting_and_goes_public(hero):
    hero(f"generate One --origin altered-human --dice {ONE} --choose raise=fighting")
    assert numbers(hero.sheet("One")) == [16, 5, 3, 8, 16, 26, 26]
    assert scores(hero.sheet("One")) == (32, 68)
    counted = hero("generate One --choose identity=public --dice 30,10,10,03")
    assert hero.sheet("One")["popularity"] == 20
    assert "3 → 0 contacts" in counted["events"][2]["detail"]


def test_the_mutant_goes_through_all_five_steps(hero):
    hero(f"generate Two --dice {TWO}")
    sheet = hero.sheet("Two")
    assert (sheet["origin"], sheet["generation"]) == ("mutant", "resources")
    assert numbers(sheet) == [36, 8, 5, 46, 1, 8, 8]
    assert scores(sheet) == (95, 17)

    hero("generate Two --choose identity=secret --dice 84,15,10,10,67,9,45,28,1,60,93,2,20,30,2")
    sheet = hero.sheet("Two")
    assert (sheet["resources"]["rank"], sheet["resources"]["number"]) == ("Good", 8)
    assert (sheet["popularity"], sheet["civilian_popularity"]) == (0, 0)
    assert [(power["name"], power["number"], power["source"]) for power in sheet["powers"]] == [
        ("Slashing Missile", 16, "inborn"),
        ("Magnetic Manipulation", 26, "inborn"),
        ("Body Armor", 8, "inborn"),
    ]
    assert [talent["name"] for talent in sheet["talents"]] == ["Martial Arts B"]
    assert sheet["generation"] == "complete"
    assert "nullifiers" in sheet["details"]["nature"]


def test_the_mutants_secret_costs_popularity_when_the_modifiers_reach_everyone(hero):
    hero("rule set popularity.identity everyone", f"generate Two --dice {TWO},84 --choose identity=secret")
    sheet = hero.sheet("Two")
    assert (sheet["popularity"], sheet["civilian_popularity"]) == (-5, 0)


def test_the_hi_tech_hero_builds_a_battlesuit(hero):
    hero(f"generate Three --origin hi-tech --dice {THREE} --choose identity=secret")
    sheet = hero.sheet("Three")
    assert numbers(sheet) == [8, 1, 26, 8, 46, 3, 5]
    assert scores(sheet) == (43, 54)
    assert (sheet["popularity"], sheet["civilian_popularity"]) == (5, 5)
    assert sheet["resources"]["rank"] == "Good"

    counts, powers, talent, suit = "10,10,10", "93,2,20,12,1,60", "70,10", "02,37,77,86"
    hero(f"generate Three --dice {counts},{powers},{talent},{suit} --choose suit=yes --choose contact=Labs")
    sheet = hero.sheet("Three")
    assert sheet["suit"] == {"fighting": -1, "agility": 0, "strength": 2, "endurance": 3}
    assert numbers(sheet)[:4] == [5, 1, 46, 36]
    assert sheet["health"] == {"current": 88, "max": 88}
    assert {power["source"] for power in sheet["powers"]} == {"equipment"}
    hero("suit Three off")
    assert hero.sheet("Three")["health"] == {"current": 43, "max": 43}
