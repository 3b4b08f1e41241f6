import pytest

from rules.faserip.ranks import Rank, parse_rating
from rules.faserip.universal import UNIVERSAL, Color, Demand, bands_of, chances, color_of, demand

# Rank, its range, and where green, yellow and red start.
COLUMNS = [
    ("Shift 0", 0, 0, 66, 95, 100),
    ("Feeble", 1, 2, 61, 91, 100),
    ("Poor", 3, 4, 56, 86, 100),
    ("Typical", 5, 7, 51, 81, 98),
    ("Good", 8, 15, 46, 76, 98),
    ("Excellent", 16, 25, 41, 71, 95),
    ("Remarkable", 26, 35, 36, 66, 95),
    ("Incredible", 36, 45, 31, 61, 91),
    ("Amazing", 46, 62, 26, 56, 91),
    ("Monstrous", 63, 87, 21, 51, 86),
    ("Unearthly", 88, 125, 16, 46, 86),
    ("Shift X", 126, 175, 11, 41, 81),
    ("Shift Y", 176, 350, 7, 41, 81),
    ("Shift Z", 351, 999, 4, 36, 76),
    ("Class 1000", 1000, 1000, 2, 36, 76),
    ("Class 3000", 3000, 3000, 2, 31, 71),
    ("Class 5000", 5000, 5000, 2, 26, 66),
    ("Beyond", 10_000, 10_000, 2, 21, 61),
]


@pytest.mark.parametrize(("word", "lowest", "highest", "green", "yellow", "red"), COLUMNS)
def test_each_column_changes_color_at_its_thresholds(word, lowest, highest, green, yellow, red):
    rank = parse_rating(word).rank
    assert Rank.of(lowest) == Rank.of(highest) == rank
    bands = bands_of(UNIVERSAL.rows(), rank)
    found = [
        color_of(bands, die).word for die in (1, green - 1, green, yellow - 1, yellow, red - 1, red, 100)
    ]
    assert found == ["white", "white", "green", "green", "yellow", "yellow", "red", "red"]
    assert chances(bands) == {
        color: sum(color_of(bands, d) == color for d in range(1, 101)) for color in Color
    }


@pytest.mark.parametrize(
    ("lead", "needed"),
    [
        (4, "automatic"),
        (3, "automatic"),
        (2, "green"),
        (1, "green"),
        (0, "yellow"),
        (-1, "red"),
        (-2, "impossible"),
    ],
)
def test_an_intensity_sets_what_is_needed(lead, needed):
    assert demand(Rank.REMARKABLE.moved(lead), Rank.REMARKABLE) == Demand[needed.upper()]


def test_shifts_stop_at_shift_0_and_shift_z_and_never_move_a_class():
    assert Rank.POOR.shifted(-9) == Rank.SHIFT_0
    assert Rank.SHIFT_Y.shifted(9) == Rank.SHIFT_Z
    assert Rank.CLASS_1000.shifted(-3) == Rank.CLASS_1000


@pytest.mark.parametrize("typed", ["Remarkable", "rm", "Rm30", "30", "REM", "Rm (30)"])
def test_a_rank_is_a_word_a_code_or_a_number(typed):
    assert parse_rating(typed).number == 30
