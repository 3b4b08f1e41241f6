"""Whether typed text names someone who is hidden."""

import pytest

from projections.sight.naming import HiddenNames

HIDDEN = (
    "Dr. Gloom",
    "Ant",
    "Ant Queen",
    "影男",
    "💀",
    "Thug 2",
    "The Captain",
    "Wolf",
    "Boss Zoë",
    "Henchman 1",
)
NAMES = HiddenNames([*(((), [name]) for name in HIDDEN), (["Ant-Man"], ()), (["Thug 1"], ())], ["Gloom Ray"])


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("It waits in the GLOOM", "Dr. Gloom"),
        ("dr-gloom\u2019s lair", "Dr. Gloom"),
        ("Wolves!", "Wolf"),
        ("two henchmen", "Henchman 1"),
        ("the bosses", "Boss Zoë"),
        ("zoe is here", "Boss Zoë"),
        ("あの影男が来た", "影男"),
        ("Beware 💀!", "💀"),
        ("Thug 2 hides", "Thug 2"),
        ("a captain calls", "The Captain"),
        ("Ant-Man's pants", ""),
        ("Thug 1 and the other thugs", ""),
        ("the dr is in, at 2", ""),
        ("She fires her gloom ray", ""),
    ],
)
def test_a_name_is_found_by_any_telling_word(text, named):
    assert NAMES.named_in(text) == named
