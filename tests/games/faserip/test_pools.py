import pytest


@pytest.fixture
def hero(hero):
    hero(
        'add Mate "Gd Gd Gd Gd Gd Gd Gd" --count 3',
        "pool form Team ace,mate1,mate2,mate3",
        "pool give ace 201",
    )
    return hero


def balances(hero, name="mate1"):
    return hero.sheet(name)["karma"]["current"], hero("pool show team")["karma"]


def test_a_leaver_takes_an_equal_share_whatever_they_gave(hero):
    hero("pool leave mate1")
    assert balances(hero) == (80, 151)
    assert hero("pool show team")["members"] == ["Ace", "Mate2", "Mate3"]


def test_dissolving_shares_it_out(hero):
    assert "remainder 1 dropped" in hero.text("pool dissolve team")
    assert hero.sheet("ace")["karma"]["current"] == 299 + 50
    assert "no pool" in hero.refused("pool show team")


def test_the_pool_pays_what_a_loss_leaves_unpaid(hero):
    hero("award mate1 -40")
    assert balances(hero) == (0, 191)


def test_a_kill_empties_the_pool_and_spares_the_others(hero):
    hero("award mate1 kill")
    assert balances(hero) == (0, 0)
    assert balances(hero, "mate2") == (30, 0)


def test_the_pool_pays_for_rolls_after_the_hero_or_first(hero):
    hero("roll mate1 fighting --karma yellow --dice 26")
    assert balances(hero) == (0, 181)
    hero("spend mate2 20 --from-pool")
    assert balances(hero, "mate2") == (30, 161)


def test_the_pool_never_pays_for_advancement(hero):
    assert "100" in hero.refused("advance mate1 fighting")


def test_a_leader_brings_50_and_takes_it_away(hero):
    hero("grant mate1 talent:Leadership", "pool join team mate1 --lead")
    assert balances(hero) == (30, 251)
    hero("pool leave mate1")
    assert balances(hero) == (80, 151)


def test_a_locked_pool_pays_a_leaver_nothing(hero):
    hero(
        "pool dissolve team", "pool form Team mate1,mate2 --locked", "pool give mate1 80", "pool leave mate1"
    )
    assert balances(hero) == (0, 80)


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("pool form Other ace,brick", "already in"),
        ("pool form Solo brick", "two or more"),
        ("pool give mate1 31", "has 30"),
    ],
)
def test_what_a_pool_refuses(hero, line, says):
    assert says in hero.refused(line)
