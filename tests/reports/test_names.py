"""An old entry is told with the names of its day."""

import pytest


@pytest.fixture
def hero(hero):
    hero('add Ace "Gd Gd Gd Gd Gd Gd Gd"', "spend ace 3", "rename ace Bolt", "spend bolt 5")
    return hero


def texts(report):
    return [each["text"] for each in report.get("entries") or report["lines"]]


@pytest.mark.parametrize("line", ["log", "replay", "replay --all", "replay --players"])
def test_the_story_changes_name_where_the_character_did(hero, line):
    assert texts(hero(line))[1:] == [
        "Ace joins the campaign.",
        "Ace spends 3 Karma.",
        "Ace is now called Bolt.",
        "Bolt spends 5 Karma.",
    ]


@pytest.mark.parametrize("flags", ["", "--corrected"])
def test_a_statement_has_today_s_name_over_the_words_of_each_day(hero, flags):
    report = hero(f"karma bolt {flags}")
    assert (report["name"], texts(report)[1:]) == ("Bolt", ["Ace spends 3 Karma.", "Bolt spends 5 Karma."])
    assert [line["brief"] for line in report["lines"][1:]] == ["Spends 3 Karma", "Spends 5 Karma"]


def test_a_stream_tells_that_two_names_are_one_character(hero):
    before, after = (hero(f"show {entry}")["events"][0] for entry in (3, 5))
    assert (before["character"], after["character"]) == ("Ace", "Bolt")
    assert before["stream"] == after["stream"] is not None


def test_an_undone_name_stays_in_the_log_and_leaves_the_story(hero):
    hero("undo 4", "spend ace 7")
    assert texts(hero("log"))[4:] == [
        "Bolt spends 5 Karma.",
        "Undid #4: Ace is now called Bolt.",
        "Ace spends 7 Karma.",
    ]
    assert "Bolt" not in " ".join(texts(hero("replay")))


def test_a_renaming_that_was_meant_for_another_is_told_as_theirs(hero):
    hero('add Moth "Gd Gd Gd Gd Gd Gd Gd"', "rename bolt Volt", "spend volt 1", "spend moth 2")
    hero("amend 7 --character moth")
    assert texts(hero("replay"))[-3:] == [
        "Moth is now called Volt.",
        "Bolt spends 1 Karma.",
        "Volt spends 2 Karma.",
    ]


def test_an_undone_character_keeps_a_name_in_the_log(hero):
    hero('add Moth "Gd Gd Gd Gd Gd Gd Gd"', "undo")
    assert texts(hero("log"))[-1] == "Undid #6: Moth joins the campaign."


def test_a_retried_request_gets_the_words_that_it_first_did(hero):
    first = hero("spend bolt 1 --request-id once")
    hero("rename bolt Volt")
    assert hero("spend bolt 1 --request-id once")["events"] == first["events"]
