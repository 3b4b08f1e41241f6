"""Forgotten entries, many undone as one, and later results that would have been different."""

import pytest

import ledger

pytestmark = pytest.mark.on_both_stores


@pytest.fixture
def hero(hero):
    """Both have Good in everything: Health 40, Karma 30, and a green FEAT from 46."""
    hero('add Ace "Gd Gd Gd Gd Gd Gd Gd"', 'add Bolt "Gd Gd Gd Gd Gd Gd Gd"')
    yield hero
    assert hero("verify")["ok"]


@pytest.fixture
def typo(hero):
    """The entry of a mistyped Fighting, after which Ace lands a blow that would have missed."""
    typo = entry(hero, "adjust ace fighting 50 --why typo")
    hero("attack ace bolt --dice 40")
    return typo


def entry(hero, *lines):
    return hero(*lines)["entry"]


def health(hero, name):
    return hero.sheet(name)["health"]["current"]


def balances(hero, *flags):
    return [line["balance"] for line in hero(["karma", "ace", *flags])["lines"]]


def story(hero, *session):
    return [each["entry"] for each in hero(["replay", *session])["entries"]]


def test_a_late_entry_goes_by_number_as_booked_and_by_place_as_corrected(hero):
    first = entry(hero, "award ace 10")
    hero("award ace -50%")
    seal = hero("verify")["head"]
    late = hero(f"award ace 20 --after {first}")
    assert (late["after"], late["played"][0]["text"]) == (first, "Ace earns 20 Karma.")
    assert balances(hero) == [30, 40, 20, 30]
    assert balances(hero, "--corrected") == [30, 40, 60, 30]
    assert [point["balance"] for point in hero("progress ace")["timeline"]] == [30, 40, 60, 30]
    assert hero(f"verify --against {seal}")["ok"]


def test_late_entries_keep_their_order_and_may_follow_each_other(hero):
    anchor = entry(hero, "note anchor")
    first, second = (entry(hero, f"note late --after {anchor}") for _ in range(2))
    between, last = entry(hero, f"note between --after {first}"), entry(hero, "note last")
    assert story(hero)[3:] == [anchor, first, between, second, last]


def test_a_late_entry_is_decided_on_the_sheets_and_house_rules_of_its_moment(hero):
    then = entry(hero, "note then")
    hero("adjust ace agility Am --why training", "rule set karma.award-percent 200")
    assert hero(f"roll ace agility --dice 40 --after {then}")["rolls"][0]["color"] == "white"
    assert hero(f"award ace rescue --after {then}", "sheet ace")["karma"]["current"] == 50
    assert "As things stood then: There is no character called 'bolt'" in hero.refused(
        "award bolt 5 --after 2"
    )


def test_a_late_entry_belongs_to_its_evening_in_every_report(hero, tmp_path):
    opened, closed = entry(hero, "session start One"), entry(hero, "session end")
    hero("session start Two", "award ace 5")
    late = entry(hero, "roll ace reason --karma green --dice 40 --in-session one")
    assert story(hero, "one") == [opened, late, closed]
    assert late not in story(hero, "two")
    assert late in [each["entry"] for each in hero("log --session one")["entries"]]
    assert hero(f"show {late}")["session"] == "One"
    assert [each["spent"] for each in hero("progress ace")["sessions"]] == [10, 0]
    assert [line["entry"] for line in hero("karma ace --corrected --session one")["lines"]] == [late]
    assert [each["spent"] for each in hero("session end")["session"]["heroes"]] == [0]
    hero(f"export {tmp_path}/rolls.csv --what rolls")
    assert f"Ace,{late},One," in (tmp_path / "rolls.csv").read_text()


def test_the_end_of_an_open_session_is_now(hero):
    assert hero("session start One", "award ace 5 --in-session one")["after"] is None


def test_a_forgotten_session_takes_in_what_was_played(hero):
    award = entry(hero, "award ace 5")
    opened = entry(hero, "session start Forgotten --after 3")
    closed = entry(hero, "session end")
    assert story(hero, "forgotten") == [opened, award, closed]


def test_a_late_entry_is_amended_and_undone_like_any_other(hero):
    hero("award ace -50%")
    late = entry(hero, "award ace 10 --after 3")
    assert hero(f"amend {late} --amount 30", "sheet ace")["karma"]["current"] == 30
    assert hero(f"undo {late}", "sheet ace")["karma"]["current"] == 15
    assert hero("redo", "sheet ace")["karma"]["current"] == 30


def test_undoing_a_late_entry_brings_back_what_it_dropped(hero):
    spent = entry(hero, "spend ace 30")
    assert f"#{spent} Ace spends 30 Karma." in hero.refused("spend ace 10 --after 3")
    assert f"Dropped #{spent}." in hero("spend ace 10 --after 3 --cascade")["summary"]
    assert balances(hero, "--corrected") == [30, 20]
    hero("undo")
    assert balances(hero, "--corrected") == [30, 0]


@pytest.mark.parametrize(("typed", "left"), [("5-7", 39), ("7-5", 39), ("'#4, #6'", 30), ("4-5,7", 36)])
def test_many_entries_are_undone_as_one(hero, typed, left):
    hero("hit ace 1", "hit ace 2", "hit ace 4", "hit ace 8")
    assert (entry(hero, f"undo {typed}"), health(hero, "ace")) == (8, left)
    hero("redo")
    assert health(hero, "ace") == 25


def test_a_session_is_undone_with_its_late_entries_and_nothing_else(hero):
    hero("session start One", "hit ace 1", "session end", "hit ace 2", "session start Two", "hit ace 4")
    hero("hit ace 8 --in-session one", "undo --session one")
    assert health(hero, "ace") == 34
    assert [each["title"] for each in hero("session list")["sessions"]] == ["Two"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("undo 1-3", "began the campaign"),
        ("undo 2-99", "no entry #99"),
        ("undo 2-", "not an entry"),
        ("undo 2 --session 1", "either"),
        ("undo 3 --after 2", "can't be put into the past"),
        ("note x --after 2 --in-session 1", "either"),
        ("note x --after 99", "`hero log` finds one"),
    ],
)
def test_what_makes_no_sense_is_refused(hero, line, cause):
    assert cause in hero.refused(line)


def test_a_stop_says_what_each_entry_was_and_would_be(hero, typo):
    with pytest.raises(ledger.Conflicts) as stop:
        hero.execute(ledger.Undo(entry=typo))
    (conflict,) = stop.value.conflicts
    assert conflict.story == "Ace attacks Bolt (blunt): green on 40, hit. Bolt takes 10 damage."
    assert conflict.would_be == "Ace attacks Bolt (blunt): white on 40, miss."
    assert conflict.reason == "Ace would have had Fighting 10, not 50."


@pytest.mark.parametrize(
    ("way", "left", "status"),
    [("rework", 40, "reworked"), ("as-played", 30, "left as played"), ("cascade", 40, "undone")],
)
def test_the_judge_settles_it_and_one_undo_takes_that_back(hero, typo, way, left, status):
    assert f"hero undo {typo} --{way}" in hero.refused(f"undo {typo}")
    assert f"#{typo + 1}" in hero(f"undo {typo} --{way}")["summary"]
    assert (health(hero, "bolt"), hero(f"show {typo + 1}")["status"]) == (left, status)
    hero("redo")
    assert (health(hero, "bolt"), hero(f"show {typo + 1}")["status"]) == (30, "standing")


def test_a_terminal_asks(hero, typo, talk):
    assert "It would be" in talk(f"undo {typo}", "what?", "re")
    assert health(hero, "bolt") == 40


def test_no_answer_changes_nothing(hero, typo, talk):
    with pytest.raises(AssertionError, match="Nothing was changed"):
        talk(f"undo {typo}", "")
    assert hero("log")["total"] == typo + 1


def test_a_price_left_as_played_still_buys_just_one_point(hero, typo):
    hero("award ace 500", "advance ace fighting", f"undo {typo} --as-played")
    sheet = hero.sheet("ace")
    assert (sheet["abilities"]["fighting"]["number"], sheet["karma"]["current"]) == (11, 30)
    assert [each["text"] for each in hero("progress ace")["changes"]] == ["Fighting 10 → 11"]


def test_nothing_stands_as_played_that_could_not_have_been_paid_for(hero):
    gain = entry(hero, "award ace 100")
    hero("advance ace fighting")
    assert "would have had 30 Karma" in hero.refused(f"undo {gain} --as-played")


def test_a_later_roll_that_comes_out_the_same_is_told_on_its_right_column(hero):
    typo = entry(hero, "adjust ace fighting 20 --why typo")
    hero("roll ace fighting --dice 50", f"undo {typo}")
    (roll,) = hero("replay")["entries"][-1]["events"]
    assert (roll["color"], roll["detail"].split()[0]) == ("green", "Good")


@pytest.mark.parametrize(
    ("filters", "found"),
    [
        ("--character bolt", [3, 5, 7, 8]),
        ("--command award", [4, 7]),
        ("--command pool", [8]),
        ("--text 'FERRY ace'", [4]),
        ("--text quay", [6, 9]),
        ("--character ace --command award", [4]),
        ("--text nowhere", []),
    ],
)
def test_the_log_finds_an_entry_without_its_number(hero, filters, found):
    hero("award ace 5 --why 'the ferry'", "attack ace bolt --dice 1", "note Pier", "award bolt 5 --why ferry")
    hero("pool form Team ace,bolt", "amend 6 text=Quay")
    assert [each["entry"] for each in hero(f"log {filters}")["entries"]] == found


def test_a_stop_gives_the_numbers_where_the_sentences_read_alike(hero):
    banked = entry(hero, "award ace 100", "bank ace 100 --for ability")
    hero("advance ace fighting")
    was, would_be = hero.refused(f"undo {banked}").split("It would be")
    assert "advancement fund 100 → 0" in was
    assert "Karma 130 → 30" in would_be


def test_a_later_adjustment_still_gives_its_number_and_health_follows(hero):
    typo = entry(hero, "adjust ace fighting 50 --why typo")
    hero("adjust ace fighting 20 --why paper", f"undo {typo}")
    assert hero.sheet("ace")["health"] == {"current": 50, "max": 50}


def test_a_stop_names_its_cause_in_the_game_s_words(hero):
    block = entry(hero, "defend bolt block --dice 99")
    hero("attack ace bolt --dice 50")
    assert "Bolt would have had another defense that turn." in hero.refused(f"undo {block}")
