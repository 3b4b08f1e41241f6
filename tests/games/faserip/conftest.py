import pytest


@pytest.fixture
def hero(hero):
    """Ace: Good at everything but Psyche, with Health 40 and Karma 500. Brick: Amazing, Health 200."""
    hero(
        'add Ace "Gd Gd Gd Gd Gd Gd Gd" --karma 500 --resources Ex --popularity 20 --power Flight=Rm',
        'add Brick "Am Am Am Am Gd Gd Gd" --npc',
    )
    return hero
