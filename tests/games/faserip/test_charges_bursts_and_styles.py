import pytest

from rules.marvel.talents import talents_in


def health(hero, name):
    return hero.sheet(name)["health"]["current"]


@pytest.mark.parametrize("how", ["--type charging --with flight", "--with flight"])
def test_a_charge_deals_endurance_and_2_an_area_whatever_carries_it(hero, how):
    hero(f"attack ace brick {how} --range 3 --dice 45")
    assert health(hero, "brick") == 200 - (10 + 2 * 3)


# Amazing is green from 26. Ace's green dodge makes it Remarkable, which is green from 36.
@pytest.mark.parametrize("targets", ["ace,bob", "bob,ace"])
@pytest.mark.parametrize(("die", "after"), [(25, (40, 40)), (26, (40, 20)), (35, (40, 20)), (36, (20, 20))])
def test_a_dodge_protects_only_the_dodger(hero, targets, die, after):
    hero('add Bob "Gd Gd Gd Gd Gd Gd Gd"', "defend ace dodge --dice 50")
    hero(f"attack brick {targets} --with shotgun --dice {die}")
    assert (health(hero, "ace"), health(hero, "bob")) == after


@pytest.mark.parametrize(
    ("name", "styles"),
    [
        ("All Martial Arts", "ABCDE"),
        ("all forms of martial arts", "ABCDE"),
        ("Martial Arts (all)", "ABCDE"),
        ("Martial Arts: All types", "ABCDE"),
        ("Martial Arts A-E", "ABCDE"),
        ("Martial Arts B through D", "BCD"),
        ("Martial Arts A, B and E", "ABE"),
        ("Martial Arts (A, B & E)", "ABE"),
        ("Martial Arts A/B/E", "ABE"),
        ("Martial Arts ABE", "ABE"),
        ("Martial Arts A-B-E", "ABE"),
        ("Martial Arts A (judo), C (a hold)", "AC"),
        ("Martial Arts-B", "B"),
        ("Martial Arts B: boxing, a brawler's art", "B"),
    ],
)
def test_a_name_may_stand_for_several_martial_arts(name, styles):
    assert talents_in(name) == tuple(f"Martial Arts {style}" for style in styles)


@pytest.mark.parametrize("name", ["Martial Arts", "Martial Arts (Aikido)", "Martial Artist", "Allure"])
def test_other_names_stand_for_themselves(name):
    assert talents_in(name) == (name,)


def test_all_martial_arts_gives_each_style(hero):
    hero("grant ace 'talent:All Martial Arts'")
    assert hero("initiative ace,brick --dice 5,5")["events"][0]["text"] == "Initiative: Ace, then Brick."
    for line in (
        "attack ace brick",
        "attack ace brick --type grappling",
        "roll ace fighting --talent all",
        "roll ace fighting --talent 'martial arts b'",
        "defend ace dodge",
    ):
        assert hero(f"{line} --dice 1")["rolls"][0]["rank"] == "Excellent", line
