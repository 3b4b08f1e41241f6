import pytest


@pytest.fixture
def table(hero):
    """Two heroes (#2, #3), and two villains (#4, #5) who have yet to appear."""
    hero(
        'add Kestrel "Rm Am Ex In Gd Rm Ex" --power Flight=Rm --talent Acrobatics',
        'add "Tin Man" "Gd Ty In Am Gd Ty Gd"',
        'add Rustjaw "Gd Gd 37 Rm Ty Ty Ty" --npc --health 7351 --karma 8642 --power "Acid Spit=Ex"',
        'add "Doctor Gloom" "Ty Ty Ty Gd 47 In Rm" --npc',
    )
    return hero
