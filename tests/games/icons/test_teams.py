import pytest

TEAM_EFFORT = "roll prickle willpower --vs 5 --determined massive --tag nobody --dice 2,4"
"""Six short, so three points."""


@pytest.fixture
def team(table):
    table(
        "pool form Watch prickle,spark",
        'pool aspect watch "quality:Nobody left behind" challenge:Distrusted',
        "pool award watch 2",
    )
    return table


def points(team):
    """The pool's, and Prickle's own."""
    return team("pool show watch")["karma"], team.sheet("prickle")["determination"]["current"]


def test_a_team_quality_draws_on_the_pool_first(team):
    assert team(TEAM_EFFORT)["rolls"][0]["result"] == "massive"
    assert points(team) == (0, 1)
    team("undo")
    assert points(team) == (2, 2)


def test_a_heros_own_quality_does_not_reach_the_pool_unless_set_otherwise(team):
    team("spend prickle 1 --on retcon --tag hard")
    assert points(team) == (2, 1)
    assert "Nobody left behind" in team.refused("spend prickle 1 --tag hard --from-pool")
    team("rule set icons.pool-tag any", "spend prickle 1 --tag hard --from-pool")
    assert points(team) == (1, 1)


def test_the_pool_takes_gifts_compels_and_its_leaders_leadership(team):
    team("pool give prickle 1", "pool award watch compel=dist")
    assert points(team) == (4, 1)
    team("grant spark specialty:Leadership=2", "pool join watch spark --lead")
    assert points(team) == (6, 1)


def test_a_removed_quality_cannot_be_tagged(team):
    team("pool aspect watch quality:nobody --remove")
    assert "no quality of Prickle" in team.refused(TEAM_EFFORT)


def test_points_that_were_drawn_cannot_be_quietly_taken_back(team):
    award = team("pool award watch 1")["entry"]
    team(TEAM_EFFORT)
    assert "Watch would have had 2 Determination" in team.refused(f"undo {award}")


def test_other_games_pools_take_neither_awards_nor_aspects(hero):
    hero('add Agent "Gd Gd Gd Gd Gd Gd Gd" --count 2', "pool form Bureau agent1,agent2")
    assert "Marvel Super Heroes has no" in hero.refused("pool award bureau 5")
    assert "Marvel Super Heroes has no" in hero.refused("pool aspect bureau quality:Loyal")
