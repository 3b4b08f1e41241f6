"""Whatever the dice and the choices, a hero is legal. The figures here are the rules', not the tables'."""

from collections import Counter
from random import Random

from hypothesis import example, given, settings
from hypothesis import strategies as st

from ledger.aggregates import character as sheet
from ledger.aggregates.events.generation import AbilitiesSwapped, ScoreRaised
from ledger.aggregates.generation import GENERATION, POINTS_LEFT
from ledger.aggregates.journal import Decision
from ledger.aggregates.state import State, fold
from ledger.engine import Dice, Draft
from ledger.errors import Refusal
from ledger.games.deciding import decide
from ledger.requests.build import Build
from ledger.requests.generate import Generate
from rules.icons.scores import ABILITIES

DOUBLE = {
    *("Duplication", "Material Duplication", "Power Duplication", "Power Theft", "Transformation"),
    *("Probability Control", "Time Control", "Transmutation", "Wizardry", "Immortality", "Immunity"),
    *("Reflection", "Astral Projection", "Mind Control", "Possession", "Teleportation"),
}
LEVEL = dict(zip(range(2, 13), (1, 2, 3, 4, 4, 5, 5, 6, 6, 7, 8), strict=True))
SPECIALTIES = dict(zip(range(2, 13), (1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4), strict=True))
OPTIONAL = (
    *("double=yes", "restart=yes", "swap=strength,intellect", "reroll=type", "reroll=power"),
    *("power=Blast", "power=Life Support"),
)


def made(request, seed=0):
    """The new hero's values, and the entry's events and dice."""
    draft = Draft(
        (2,), lambda stream: State(stream=stream), Dice(None, seed), Decision(command=request.command)
    )
    play = decide(request, draft)
    return draft.subject(play.events[0].stream).values, play


def last_sum(play, slot, of):
    pair = (f"creation:{slot}#1", f"creation:{slot}#2")
    return sum([die.face for die in play.decision.dice if die.slot in pair and die.of == of][-2:])


def raised_by(play, cause):
    return [event.trait for event in play.events if isinstance(event, ScoreRaised) and event.cause == cause]


def slots(powers):
    return sum(2 if power in DOUBLE else 1 for power in powers)


def assert_scores_follow_the_formulas(values):
    abilities, powers = sheet.ABILITY.of(values), sheet.POWER.of(values)
    assert len(abilities) == 6
    assert all(1 <= level <= 10 for level in (*abilities.values(), *powers.values()))
    assert all(1 <= level <= 3 for level in sheet.SPECIALTY.of(values).values())
    stamina = abilities["strength"] + abilities["willpower"]
    assert sheet.STAMINA.of(values) == sheet.MAX_STAMINA.of(values) == stamina
    determination = max(1, 6 - slots(powers) - sum(level > 6 for level in abilities.values()))
    assert sheet.DETERMINATION.of(values) == sheet.STARTING_DETERMINATION.of(values) == determination


def assert_origins_were_applied(values, play):
    origins = set(sheet.DETAIL["origins"].of(values).lower().split(" and ")) - {""} or {
        sheet.ORIGIN.of(values)
    }
    raised = raised_by(play, "origin")
    boosts = sum({"trained": 0, "unearthly": 2}.get(origin, 1) for origin in origins)
    took_a_power = "inborn" in sheet.POWER_SOURCE.of(values).values() or len(raised) < boosts
    assert len(raised) == boosts - took_a_power
    assert "birthright" in origins or not took_a_power

    rolled = [LEVEL[last_sum(play, "abilities", ability.title())] for ability in ABILITIES]
    if any(isinstance(event, AbilitiesSwapped) and event.pair for event in play.events):
        rolled[2], rolled[3] = rolled[3], rolled[2]
    for ability, level in zip(ABILITIES, rolled, strict=True):
        assert sheet.ABILITY[ability].of(values) == min(10, level + 2 * raised.count(ability))

    count = SPECIALTIES[last_sum(play, "counts", "powers")] + 1
    count = max(0, count - 2 * ("trained" in origins) - ("unearthly" in origins)) + took_a_power
    repeats = raised_by(play, "repeat")
    assert slots(sheet.POWER.of(values)) + slots(repeats) == count

    picks = SPECIALTIES[last_sum(play, "counts", "specialties")] + 3 * ("trained" in origins)
    assert sum(sheet.SPECIALTY.of(values).values()) == picks


def test_1000_seeded_heroes_are_legal():
    origins = Counter()
    for seed in range(1000):
        chooser = Random(seed)
        choices = tuple(choice for choice in OPTIONAL if chooser.random() < 0.5)
        values, play = made(Generate(name="Nova", system="icons", auto=True, choices=choices), seed)
        assert GENERATION.of(values) == "complete"
        assert 1 <= len(sheet.QUALITY.of(values)) <= 5
        assert_scores_follow_the_formulas(values)
        assert_origins_were_applied(values, play)
        origins[sheet.ORIGIN.of(values)] += 1
    assert len(origins) == 6


def in_commands(throws, choices):
    """The hero's values after a command for each throw of dice. All the choices are given in the first."""
    states = {}

    def load(stream):
        return states.get(stream) or State(stream=stream)

    for number, faces in enumerate(throws, 2):
        request = Generate(name="Nova", system="icons", choices=choices if number == 2 else ())
        draft = Draft((number,), load, Dice(faces, 0), Decision(command="generate"))
        for event in decide(request, draft).events:
            states[event.stream] = fold(load(event.stream), [event])
        if draft.question is None or draft.question.key != "dice":
            break
    return states["character-2-1"].values


def test_pausing_between_dice_never_changes_the_hero():
    for seed in range(100):
        chance = Random(seed)
        faces = [chance.randint(1, 6) for _ in range(150)]
        choices = (*chance.sample(OPTIONAL, 4), "boost=intellect", "boost=awareness")
        size = chance.choice((1, 3, 5))
        at_once = in_commands([faces], choices)
        paused = in_commands([faces[at : at + size] for at in range(0, len(faces), size)], choices)
        assert paused == at_once


def test_a_seed_always_makes_the_same_hero():
    request = Generate(name="Nova", system="icons", auto=True, seed=7)
    assert made(request, seed=1)[0] == made(request, seed=2)[0]


LEVELS = st.one_of(st.integers(1, 8), st.integers(1, 8), st.integers(1, 10), st.integers(0, 11))


@settings(max_examples=300)
@given(
    abilities=st.lists(LEVELS, min_size=6, max_size=6),
    powers=st.dictionaries(st.sampled_from(["Blast", "Flight", "Teleportation", "Wizardry"]), LEVELS),
    specialties=st.dictionaries(st.sampled_from(["Pilot", "Law"]), st.integers(0, 4)),
    points=st.none() | st.integers(20, 70),
)
@example(abilities=[8, 8, 8, 8, 8, 5], powers={}, specialties={}, points=None)
@example(abilities=[8, 8, 8, 8, 8, 5], powers={}, specialties={"Law": 1}, points=None)
def test_a_build_is_accepted_just_when_it_keeps_every_limit(abilities, powers, specialties, points):
    levels, budget = [*abilities, *powers.values()], points or 45
    cost = sum(levels) + sum(specialties.values())
    is_legal = (
        cost <= budget
        and all(1 <= level <= 10 for level in levels)
        and sum(level > 8 for level in levels) <= 1
        and all(1 <= level <= 3 for level in specialties.values())
    )
    traits = (
        *(f"{ability}={level}" for ability, level in zip(ABILITIES, abilities, strict=True)),
        *(f"power:{name}={level}" for name, level in powers.items()),
        *(f"specialty:{name}={level}" for name, level in specialties.items()),
    )
    try:
        values, _ = made(Build(name="Gadget", system="icons", traits=traits, points=points))
    except Refusal:
        assert not is_legal
    else:
        assert is_legal
        assert POINTS_LEFT.of(values) == budget - cost
        assert_scores_follow_the_formulas(values)
