"""Damage taken stays taken when the maximum changes. Ace has 10 in every ability, and Health 40."""

import pytest

SUIT = "suit ace fit --shifts 0,0,2,0"
"""Good Strength becomes Remarkable, 26."""


def health(hero):
    return tuple(hero.sheet("ace")["health"].values())


@pytest.mark.parametrize(
    ("on", "off", "most", "least"),
    [
        ("adjust ace strength 26 --why serum", "adjust ace strength 10 --why spent", 56, 0),
        ("adjust ace max-health 56 --why serum", "adjust ace max-health 40 --why spent", 56, 0),
        ("suit ace on", "suit ace off", 56, 1),
    ],
)
@pytest.mark.parametrize("damage", [5, 50])
def test_a_boost_that_ends_and_returns_heals_nothing(hero, on, off, most, least, damage):
    hero(SUIT, "suit ace off", on, f"hit ace {damage}", off)
    assert health(hero) == (max(least, 40 - damage), 40)
    hero(on)
    assert health(hero) == (most - damage, most)


@pytest.mark.parametrize(
    ("care", "after"), [("heal ace 10", 16), ("heal ace 45", 51), ("heal ace 99", 56), ("rest 5w", 56)]
)
def test_damage_that_does_not_show_still_heals(hero, care, after):
    hero(SUIT, "hit ace 50", "suit ace off", care, "suit ace on")
    assert health(hero) == (after, 56)


def test_health_that_the_judge_sets_has_nothing_behind_it(hero):
    hero(SUIT, "hit ace 50", "suit ace off", "adjust ace health 30 --why paper", "suit ace on")
    assert health(hero) == (46, 56)


def test_undressing_the_fallen_heals_nothing(hero):
    hero(SUIT, "hit ace 56 --dice 99,1", "suit ace off", "heal ace 10", "suit ace on")
    assert health(hero) == (10, 56)


def test_mental_damage_stays_taken(hero):
    hero("rule on mental-health", "adjust ace psyche 40 --why helm", "hit ace 50 --type mental")
    hero("adjust ace psyche 10 --why off", "adjust ace psyche 40 --why helm")
    assert hero.sheet("ace")["mental_health"] == {"current": 10, "max": 60}


@pytest.mark.parametrize("change", ["advance ace strength --to 16", "adjust ace strength 16 --why gym"])
def test_a_worn_suit_follows_an_ability_at_once(hero, change):
    hero("award ace 5000", SUIT, "hit ace 6", change)
    # Excellent, two ranks up, is Incredible.
    strength = hero.sheet("ace")["abilities"]["strength"]
    assert (strength["normal"], strength["number"], health(hero)) == (16, 36, (60, 66))
    hero("suit ace off")
    assert health(hero) == (40, 46)
