from itertools import product

import pytest

from rules import RuleError
from rules.icons.determination import bonuses_needed
from rules.icons.levels import LEVELS
from rules.icons.origins import ORIGINS
from rules.icons.outcomes import OUTCOMES, outcome_against, outcome_of
from rules.icons.powers import POWER_COUNT, POWER_TYPES, POWERS, power_rolled
from rules.icons.specialties import SPECIALTY_COUNT
from rules.tables import rolled


@pytest.mark.parametrize(
    ("table", "column", "from_2_to_12"),
    [
        (LEVELS, "level", "1 2 3 4 4 5 5 6 6 7 8"),
        (POWER_COUNT, "count", "2 2 2 3 3 3 4 4 4 5 5"),
        (SPECIALTY_COUNT, "count", "1 1 1 2 2 2 3 3 3 4 4"),
        (
            POWER_TYPES,
            "type",
            "Alteration Alteration Control Control Defensive Mental Movement "
            "Offensive Offensive Sensory Sensory",
        ),
        (
            ORIGINS,
            "origin",
            "trained trained trained transformed transformed birthright gimmick gimmick artificial "
            "unearthly unearthly",
        ),
    ],
)
def test_each_sum_of_2d6(table, column, from_2_to_12):
    assert [
        str(getattr(rolled(table.rows(), total), column)) for total in range(2, 13)
    ] == from_2_to_12.split()


def test_71_powers_can_be_rolled_and_16_are_double():
    found = {
        power_rolled(POWERS.rows(), kind.type, first, second)
        for kind, first, second in product(POWER_TYPES.rows(), range(1, 7), range(1, 7))
    }
    assert len({row.power for row in found}) == 71
    assert sum(row.slots == 2 for row in found) == 16


@pytest.mark.parametrize(
    ("effect", "outcome"),
    [(-1, "failure"), (0, "moderate"), (2, "moderate"), (3, "major"), (4, "major"), (5, "massive")],
)
def test_outcome_bands(effect, outcome):
    assert outcome_of(OUTCOMES.rows(), effect) == outcome


@pytest.mark.parametrize(
    ("defense", "outcome"),
    [(0, "failure"), (-1, "moderate"), (-2, "moderate"), (-3, "major"), (-4, "major"), (-5, "massive")],
)
def test_an_attack_hits_by_as_much_as_the_defense_fails(defense, outcome):
    assert outcome_against(OUTCOMES.rows(), defense) == outcome


@pytest.mark.parametrize(("effect", "wanted", "bonuses"), [(-1, 3, 2), (-1, 0, 1), (0, 5, 3), (4, 3, 0)])
def test_a_shortfall_is_bought_two_at_a_time(effect, wanted, bonuses):
    assert bonuses_needed(effect, wanted, 2) == bonuses


def test_outcome_bands_must_rise():
    with pytest.raises(RuleError, match="massive must begin above major"):
        OUTCOMES.rows("outcome,lowest_effect\nmoderate,0\nmajor,4\nmassive,4\n")
