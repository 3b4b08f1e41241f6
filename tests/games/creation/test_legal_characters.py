"""A thousand seeded characters of each origin, checked against the rules as they are printed."""

import pytest

from ledger.aggregates import character as on
from ledger.aggregates.generation import GENERATION, OPEN_CONTACTS
from ledger.requests.generate import Generate
from rules.faserip.ranks import Rank
from rules.faserip.scores import FASERIP
from rules.marvel.lists import POWERS, TALENTS
from rules.universal_heroes import traits

SEEDS = range(1000)
INITIAL_NUMBERS = (1, 3, 5, 8, 16, 26, 36, 46, 63)
HIGHEST_ROLL = {"altered-human": 46, "mutant": 46, "hi-tech": 26, "robot": 63, "alien": 63, "normal": 16}
RAISED = {"altered-human": FASERIP, "mutant": ("endurance",), "hi-tech": ("reason",)}
POPULARITY = {"altered-human": 10, "mutant": 0, "hi-tech": 10, "robot": 0, "alien": 5, "normal": 0}
ABOVE = {
    "Resistance to Toxins": "endurance",
    "Resistance to Disease": "endurance",
    "Solar Regeneration": "endurance",
    "Lightning Speed": "endurance",
    "Resistance to Emotion Attacks": "intuition",
    "Resistance to Mental Attacks": "psyche",
    "Psi-Screen": "psyche",
    "Leaping": "strength",
    "Extra Attacks": "fighting",
}
EXTRA_CONTACTS = {"Business/Finance": 1, "Journalism": 2, "Crime": 1, "Detective/Espionage": 1, "Military": 1}


def made(scratch, seed, **request):
    """The sheet, and the first face thrown in each slot."""
    campaign = scratch()
    sheet = campaign.run(Generate(name="X", auto=True, seed=seed, **request))
    assert (GENERATION.of(sheet), campaign.play.decision.warnings) == ("complete", ()), seed
    return sheet, {(die.slot, die.of): die.face for die in reversed(campaign.play.decision.dice)}


def band(face):
    return sum(face > top for top in (20, 60, 90))


def slots(table, names):
    return sum(row.slots for row in table.rows() if row.name in names)


def check_scores(sheet):
    now = [on.current_ability(sheet, ability) for ability in FASERIP]
    assert on.HEALTH.of(sheet) == on.MAX_HEALTH.of(sheet) == sum(now[:4])
    assert on.KARMA.of(sheet) == sum(now[4:])


def check_abilities(sheet, origin):
    numbers = on.ABILITY.of(sheet)
    odd = [name for name, number in numbers.items() if number not in INITIAL_NUMBERS]
    assert len(odd) <= ("Raise Lowest Ability" in on.POWER.of(sheet))
    high = [name for name, number in numbers.items() if number > HIGHEST_ROLL[origin] and name not in odd]
    assert len(high) <= 1
    assert set(high) <= set(RAISED.get(origin, ()))


def check_powers(sheet, faces, origin):
    powers, row = on.POWER.of(sheet), band(faces["creation:counts", "powers"])
    expected = {"mutant": (3, 4, 4, 5), "alien": (2, 2, 3, 4)}.get(origin, (2, 3, 4, 5))[row]
    assert slots(POWERS, powers) == expected
    for power in powers.keys() & ABOVE:
        assert Rank.of(powers[power]) > Rank.of(on.ABILITY[ABOVE[power]].of(sheet))
    sources = [on.POWER_SOURCE[power].of(sheet) for power in powers]
    assert set(sources) <= {"inborn", "equipment"}
    assert origin != "hi-tech" or "inborn" not in sources
    assert origin != "mutant" or 2 * sources.count("inborn") > len(sources)
    assert bool(on.SUIT.of(sheet)) <= (origin == "hi-tech" and "Body Armor" in powers)


def check_talents_and_contacts(sheet, faces, origin):
    talents, contacts = on.TALENT.of(sheet), on.CONTACT.of(sheet)
    assert slots(TALENTS, talents) == 1 + band(faces["creation:counts", "talents"])
    if origin == "alien":
        assert (len(contacts), OPEN_CONTACTS.of(sheet)) == (1, 0)
        return
    own = max(band(faces["creation:counts", "contacts"]), origin == "hi-tech")
    assert len(contacts) + OPEN_CONTACTS.of(sheet) == own + sum(
        EXTRA_CONTACTS.get(name, 0) for name in talents
    )
    assert "Planetary" not in contacts
    if origin == "hi-tech":
        categories = {row.category for row in TALENTS.rows() if row.name in talents}
        assert contacts
        assert categories & {"Scientific Skills", "Professional Skills"}


def check_resources(sheet, origin):
    lowest, highest = {"mutant": (1, 26), "hi-tech": (8, 8), "alien": (3, 3), "normal": (5, 5)}.get(
        origin, (3, 36)
    )
    floor = 8 if "Business/Finance" in on.TALENT.of(sheet) else 1
    assert max(lowest, floor) <= on.RESOURCES.of(sheet) <= max(highest, floor)


@pytest.mark.parametrize("origin", HIGHEST_ROLL)
def test_marvel_characters_obey_their_origin(scratch, origin):
    for seed in SEEDS:
        sheet, faces = made(scratch, seed, origin=origin)
        check_scores(sheet)
        check_abilities(sheet, origin)
        check_resources(sheet, origin)
        assert on.POPULARITY.of(sheet) == POPULARITY[origin]
        if origin == "normal":
            assert not on.POWER.of(sheet)
        else:
            check_powers(sheet, faces, origin)
            check_talents_and_contacts(sheet, faces, origin)


def test_universal_heroes_normals_are_legal(scratch):
    quirk_costs = {"Hardiness": 2, "Rank Increase": 2}
    for seed in SEEDS:
        sheet, faces = made(scratch, seed, system="uh")
        check_scores(sheet)
        for number, most in zip(on.ABILITY.of(sheet).values(), (50, 40, 20, 30, 50, 50, 50), strict=True):
            assert number in (2, 4, 6, 10, 20, 30, 40, 50)
            assert number <= most
        assert sum(slot == "creation:gambles" for slot, _ in faces) <= 2
        assert (on.POPULARITY.of(sheet), on.POWER.of(sheet)) == (0, {})
        assert 2 <= on.RESOURCES.of(sheet) <= 30
        assert sum(quirk_costs.get(name, 1) for name in on.QUIRK.of(sheet)) == 4
        assert slots(traits.TALENTS, on.TALENT.of(sheet)) == 7 + band(faces["creation:counts", "talents"])
        assert len(on.CONTACT.of(sheet)) == 6 + band(faces["creation:counts", "contacts"])


def test_the_lists_are_whole():
    assert (len(POWERS.rows()), sum(row.slots == 2 for row in POWERS.rows())) == (121, 17)
    assert (len(TALENTS.rows()), sum(row.slots == 2 for row in TALENTS.rows())) == (53, 9)
