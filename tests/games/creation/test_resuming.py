"""Pausing, carrying on, and correcting a generation, in whichever game."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ledger.aggregates.character import current_ability
from ledger.aggregates.events.creation import GenerationStepTaken
from ledger.aggregates.generation import HELD
from ledger.aggregates.registry import decode
from ledger.errors import Refusal
from ledger.reports.wording import words
from ledger.requests.generate import Generate
from rules.faserip.scores import FASERIP

SEVEN = "50,50,50,50,50,50,50"
TWO = "33,85,22,12,87,02,37,21"


@settings(max_examples=60)
@given(st.sampled_from(["msh", "uh"]), st.integers(0, 10**6), st.data())
def test_the_dice_may_be_split_over_commands_anywhere(scratch, system, seed, data):
    request, whole = Generate(name="X", system=system, origin="robot" if system == "msh" else None), scratch()
    expected = whole.run(request, seed=seed)
    faces, pieces = [die.face for die in whole.play.decision.dice], scratch()
    while faces:
        count = data.draw(st.integers(1, len(faces)))
        sheet, faces = pieces.run(request, faces[:count]), faces[count:]
    assert sheet == expected


def test_a_finished_sheet_keeps_no_working_notes(scratch):
    campaign = scratch()
    campaign.run(Generate(name="X", choices=("identity=secret", "source=inborn")), [33, 85])
    sheet = campaign.run(Generate(name="X", auto=True))
    assert not {key.partition(":")[0] for key in sheet} & {"held", "ahead", "repeated", "count", "memo"}


def test_a_pause_says_what_to_type(hero):
    said = hero.text("generate 'Night Owl' --dice 33,85")
    assert "Roll a d100 for Agility" in said
    assert "hero generate 'Night Owl' --dice FACES" in said
    assert "no abilities yet" in hero.refused("roll night fighting")


def test_a_choice_given_early_is_kept_until_its_step_and_may_be_replaced(hero):
    hero("generate X --origin altered --dice 50 --choose identity=secret --choose raise=agility")
    hero(f"generate X --dice {SEVEN} --choose raise=psyche")
    sheet = hero.sheet("X")
    assert sheet["identity"] == "secret"
    assert (sheet["abilities"]["agility"]["number"], sheet["abilities"]["psyche"]["number"]) == (16, 26)


def test_repeating_the_command_does_not_choose_twice(hero):
    line = "generate X --system uh --choose gamble=strength --choose talent=Guns --dice"
    hero(f"{line} {SEVEN},60", f"{line} 50,1,1")
    assert hero(f"{line} 30,1")["warnings"] == []
    assert [talent["name"] for talent in hero.sheet("X")["talents"]] == ["Guns", "Martial Arts A"]


def test_a_choice_that_comes_too_late_is_reported(hero):
    hero(f"generate X --origin robot --dice {SEVEN},50,1,1,1")
    assert "identity=public" in hero("generate X --choose identity=public --dice 12")["warnings"][0]


def test_a_table_that_changes_during_a_pause_is_read_afresh(hero, tmp_path):
    hero(f"generate X --origin robot --dice {SEVEN},50,1,1,1,12")
    (tmp_path / "categories.csv").write_text("category,roll_lo,roll_hi\nSenses,1,100\n")
    hero("table load power-categories categories.csv", "generate X --dice 3,50")
    assert hero.sheet("X")["powers"][0]["name"] == "Infravision"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("generate X --dice 101", "can't show 101"),
        (f"generate X --origin robot --dice {SEVEN},50,1,1,1,12,45", "d10 can't show 45"),
        ("generate X --choose identty=secret", "Did you mean identity?"),
        ("generate X --choose secret", "needs a key and a value"),
        ("generate X --origin robot --choose identity=masked", "public or secret"),
        ("generate X --origin elf", "no Marvel Super Heroes origin"),
        ("generate X --system uh --code vigilante", "no Karma codes"),
    ],
)
def test_bad_input_is_refused(hero, line, reason):
    assert reason in hero.refused(line)


def test_a_name_is_finished_once_and_in_one_game(hero):
    hero("generate X --dice 33")
    assert "begun in Marvel" in hero.refused("generate X --system uh")
    hero("generate x --auto")
    assert "already a finished character" in hero.refused("generate X --auto")


@pytest.mark.parametrize("system", ["msh", "uh"])
def test_a_seed_makes_the_same_character(hero, system):
    hero(*(f"generate {name} --system {system} --auto --seed {seed}" for name, seed in ("A7", "B7", "C8")))
    a, b, c = ({**hero.sheet(name), "name": ""} for name in "ABC")
    assert a == b != c


def test_an_amended_origin_die_reads_the_same_dice_on_another_column(hero):
    made = hero(f"generate Two --dice {TWO}")["entry"]
    hero(f"amend {made} --dice 70{TWO[2:]}")
    sheet = hero.sheet("Two")
    assert [ability["number"] for ability in sheet["abilities"].values()] == [16, 5, 5, 16, 5, 5, 5]


def test_undo_returns_to_the_pause(hero):
    hero(f"generate Two --dice {TWO}")
    paused = hero.sheet("Two")
    hero("generate Two --auto", "undo")
    assert hero.sheet("Two") == paused
    hero("generate Two --auto")
    assert hero("verify")["ok"]


def test_deciding_an_automatic_entry_again_makes_the_same_choices(hero):
    made = hero("generate X --origin altered --auto")["entry"]
    before = hero.sheet("X")
    hero(f"amend {made} --character Y")
    assert hero.sheet("Y") == {**before, "name": "Y"}


def test_the_judge_approves_or_asks_for_changes(hero):
    hero("generate X --dice 33")
    assert "awaits the abilities step" in hero.refused("approve X")
    hero("generate X --auto", "approve X --changes 'Fewer powers'")
    sheet = hero.sheet("X")
    assert (sheet["approval"], sheet["details"]["changes requested"]) == ("changes requested", "Fewer powers")
    hero("approve X")
    assert (hero.sheet("X")["approval"], "changes requested" in hero.sheet("X")["details"]) == (
        "approved",
        False,
    )
    assert "approved already" in hero.refused("approve X")


@pytest.mark.parametrize("system", ["msh", "uh"])
@pytest.mark.parametrize("seed", range(15))
def test_any_answers_on_offer_lead_to_a_whole_sheet_a_command_at_a_time(scratch, system, seed):
    campaign, chance = scratch(**{"switch:karma-codes": True}), Random(seed)
    replies, faces = (), []
    for turn in range(500):
        with suppress(Refusal):  # Such as a quirk that costs too much: the question then stands.
            sheet = campaign.run(Generate(name="X", system=system, replies=replies), faces)
        if (question := campaign.question) is None:
            break
        if question.key == "dice":
            replies, faces = (), [chance.randint(1, 100 if "d100" in question.prompt else 10)]
        else:
            options = [
                *question.options,
                *[""] * question.optional * 3,
                *[f"Own {turn}"] * question.free_text,
            ]
            replies, faces = (f"{question.key}={chance.choice(options)}",), []
    now = [current_ability(sheet, ability) for ability in FASERIP]
    assert (sheet["generation"], sheet["health.max"], sheet["karma"]) == (
        "complete",
        sum(now[:4]),
        sum(now[4:]),
    )


def test_a_die_is_kept_by_its_slot_and_told_by_its_purpose(hero, scratch):
    line = f"generate X --origin robot --dice {SEVEN},50,1,1,1,12,1"
    assert [(die["slot"], die["purpose"]) for die in hero(line)["dice"][-3:]] == [
        ("creation:counts", "the number of contacts"),
        ("creation:powers:category", "a power's category"),
        ("creation:powers", "a power from Movement"),
    ]
    sheet = scratch().run(Generate(name="X", system="icons", origin="none"), [3, 4, 5])
    assert list(HELD.of(sheet).values()) == [
        ("creation:abilities#1=Prowess", "3"),
        ("creation:abilities#2=Prowess", "4"),
        ("creation:abilities#1=Coordination", "5"),
    ]


@pytest.mark.parametrize("system", ["msh", "uh", "icons"])
def test_every_step_is_stored_as_facts_and_has_a_sentence(scratch, system):
    for seed in range(40):
        campaign = scratch()
        campaign.run(Generate(name="X", system=system, auto=True, seed=seed))
        for event in campaign.play.events:
            if isinstance(event, GenerationStepTaken):
                stored = decode(event.topic, event.to_json(), event.stream)
                assert stored.facts == event.facts
                assert "Zed" in words(stored, lambda _: "Zed").text
