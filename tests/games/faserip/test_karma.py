import pytest


def karma(hero, name="ace"):
    return hero.sheet(name)["karma"]["current"]


def team(hero, size):
    hero(f'add Mate "Gd Gd Gd Gd Gd Gd Gd" --karma 0 --count {size}')
    return ",".join(f"mate{number}" for number in range(1, size + 1))


@pytest.mark.parametrize(
    ("deeds", "change"),
    [
        ("stop-robbery arrest-robbery", 30),
        ("arrest-robbery foe=brick", 60),
        ("rescue=7", 100),
        ("property=7", -35),
        ("foe=25", 0),
        ("foe=Rm", 30),
        ("commit-violent-crime", -60),
        ("permit-global-conspiracy", -25),
        ("public-defeat", -40),
        ("noble-death", -50),
        ("commitment-left-early", -5),
        ("role-play=7", 7),
        ("stump-the-judge", 15),
        ("charity-appearance", 20),
        ("donation=Ex", 20),
        ("artist=12", 100),
        ("kill", -500),
        ("innocent-death", -500),
        ("-33%", -165),
        ("10%", 50),
    ],
)
def test_what_deeds_are_worth(hero, deeds, change):
    hero(f"award ace {deeds}")
    assert karma(hero) == 500 + change


@pytest.mark.parametrize(
    ("size", "deeds", "each"),
    [
        (5, "stop-destructive-crime rescue=5", 24),
        (3, "100", 33),
        (3, "arrest-theft=4 stop-local-conspiracy arrest-local-conspiracy foe=40 foe=40 foe=40", 61),
        (2, "stop-theft humor", 10),
    ],
)
def test_a_shared_award_is_totaled_and_divided(hero, size, deeds, each):
    hero(f"award {team(hero, size)} {deeds} --split")
    assert {karma(hero, f"mate{number}") for number in range(1, size + 1)} == {each}


def test_the_dropped_remainder_is_shown(hero):
    assert "remainder 1 dropped" in hero.text(f"award {team(hero, 3)} 100 --split")


def test_losses_are_never_divided(hero):
    hero('add Pal "Gd Gd Gd Gd Gd Gd Gd" --karma 100', "award ace,pal property=7 --split")
    assert (karma(hero), karma(hero, "pal")) == (465, 65)


def test_all_means_the_player_characters(hero):
    hero("award all 10")
    assert (karma(hero), karma(hero, "brick")) == (510, 30)


def test_a_percentage_rounds_toward_zero(hero):
    hero("adjust ace karma 15 --why test", "award ace -50%")
    assert karma(hero) == 8


def test_every_listed_deed_can_be_awarded(hero):
    values = {"foe": "=brick", "donation": "=Gd"}
    for name in (deed["name"] for deed in hero("deeds")["deeds"]):
        assert hero(f"award ace {name}{values.get(name, '')} --dry-run")["events"]


@pytest.mark.parametrize(
    ("deed", "says"),
    [
        ("stop-robery", "stop-robbery"),
        ("stop", "could be"),
        ("rescue=x", "count"),
        ("role-play=11", "at most 10"),
    ],
)
def test_a_deed_that_is_unclear_is_refused(hero, deed, says):
    assert says in hero.refused(f"award ace {deed}")


def test_destroying_a_robot_costs_nothing(hero):
    hero('add Tin "Ty Ty Ty Ty Ty Ty Ty" --origin robot --npc', "award ace kill=tin")
    assert karma(hero) == 500


def test_karma_earned_counts_awards_alone(hero):
    hero("award ace 40", "award ace -10", "adjust ace karma 900 --why test", "spend ace 5")
    assert hero.sheet("ace")["karma"]["earned"] == 40


def test_karma_stops_at_0_unless_the_judge_says_otherwise(hero):
    hero("award ace -600")
    assert karma(hero) == 0
    assert "has 0" in hero.refused("spend ace 1")
    hero("rule set karma.floor none", "award ace -30", "award ace kill", "award ace 10")
    assert karma(hero) == -20


def test_a_multiplier_applies_to_gains_alone(hero):
    hero("rule set karma.award-percent 150", "award ace rescue", "award ace -10")
    assert karma(hero) == 520


def test_villains_may_earn_by_crime(hero):
    hero("rule set karma.villains yes", "award ace,brick commit-robbery")
    assert (karma(hero), karma(hero, "brick")) == (460, 50)


@pytest.mark.parametrize(
    ("deed", "ordinary", "mutant"),
    [
        ("defeat-villain", 23, 22),
        ("charity", 22, 21),
        ("media-attack", 16, 17),
        ("accused", 11, 11),
        ("cleared", 31, 30),
        ("convicted", 0, 0),
        ("-30", -9, -8),
    ],
)
def test_popularity_from_21(hero, deed, ordinary, mutant):
    for origin, expected in (("altered", ordinary), ("mutant", mutant)):
        hero(
            f'add {origin} "Gd Gd Gd Gd Gd Gd Gd" --origin {origin} --popularity 21',
            f"popularity {origin} {deed}",
        )
        assert hero.sheet(origin)["popularity"] == expected


def test_a_conviction_never_raises_a_negative_score(hero):
    hero("popularity ace -30", "popularity ace convicted")
    assert hero.sheet("ace")["popularity"] == -10


def test_only_the_identity_that_acted_changes(hero):
    hero(
        'add Mask "Gd Gd Gd Gd Gd Gd Gd" --identity secret --popularity 5',
        "popularity mask rescue --civilian",
    )
    sheet = hero.sheet("mask")
    assert (sheet["popularity"], sheet["civilian_popularity"]) == (5, 7)
