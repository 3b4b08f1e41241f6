"""The tests in this folder restate Open Game Content, and are usable only under src/rules/icons/OGL.txt."""

import pytest


@pytest.fixture
def table(hero):
    """Two heroes and a villain, in entries 2 to 4.

    Prickle has Stamina 15 and Determination 2, Spark 9 and 4, and Brute Stamina 10 and armor 2.
    """
    hero(
        'add Prickle "3 3 9 2 3 6" --system icons --power Leaping=5 --power Aura=5 --power "Life Support=2" '
        '--specialty Athletics --specialty Wrestling=2 --quality "Hard to uproot" '
        '--challenge "Always thirsty"',
        'add Spark "4 5 4 5 4 5" --system icons --power Blast=7 --power "Force Field=3" --quality Quick',
        'add Brute "5 3 6 2 2 4" --system icons --power Invulnerability=2 --npc',
    )
    return hero
