"""Generation at a terminal."""

import os
import sys

import pexpect

ONE = "36 12 07 38 45 67 72"


def entries(hero):
    return hero.book.store.head().number - 1


def test_a_whole_dialogue_is_one_entry(hero, talk):
    steps = [
        ["1", ONE, "fighting"],  # The origin by its number, seven dice at once, and the raise.
        ["50", "public", ""],  # Resources, identity and reputation.
        ["01,01,01", ""],  # The counts, and no extras.
        ["12", "fli", "99", "67", "", "9", "45"],  # One power chosen, and one rolled.
        ["01", "Slings"],  # A talent of the player's own.
        ["", "", "equipment"],  # No limitation, and the two sources.
        ["Jo Marsh", "", ""],
    ]
    said = talk("generate One", *(answer for step in steps for answer in step))
    sheet = hero.sheet("One")
    assert (entries(hero), sheet["generation"], sheet["health"]["max"], sheet["popularity"]) == (
        1,
        "complete",
        32,
        20,
    )
    assert [(power["name"], power["number"], power["source"]) for power in sheet["powers"]] == [
        ("Flight", 63, "inborn"),
        ("Slashing Missile", 16, "equipment"),
    ]
    assert (sheet["talents"][0]["name"], sheet["details"]["real name"]) == ("Slings", "Jo Marsh")
    assert "Unused" not in said


def test_a_wrong_answer_is_explained_and_asked_again(hero, talk):
    said = talk("generate X", "9", "elf", "robot", "101", "abc", "50")
    for complaint in ("from 1 to 6", "'elf' is not on offer", "can't show 101", "not the face of a die"):
        assert complaint in said
    assert hero.sheet("X")["origin"] == "robot"


def test_stopping_saves_the_dice_that_were_shown(hero, talk):
    said = talk("generate X --origin altered", "")
    sheet = hero.sheet("X")
    assert (sheet["generation"], entries(hero)) == ("raise", 1)
    for name, ability in sheet["abilities"].items():
        assert any(
            part.endswith(f"→ {ability['rank']}") and name.title() in part
            for part in said.replace(")", ",").split(",")
        )
    talk("generate X", "psyche", "auto")
    assert (hero.sheet("X")["generation"], entries(hero)) == ("complete", 2)


def test_stopping_before_any_answer_writes_nothing(hero, talk):
    assert "Nothing was written" in talk("generate X")
    assert entries(hero) == 0


def test_back_takes_back_an_answer_but_never_a_roll(hero, talk):
    said = talk("generate X", "back", "robot", "back", "altered", "", "back")
    assert "nothing to take back" in said
    assert "so it stands" in said
    assert hero.sheet("X")["origin"] == "altered-human"


def test_a_long_list_keeps_its_numbers_and_a_level_may_follow_one(hero, talk):
    said = talk("generate X --system uh --dice 50,50,50,50,50,50,50,50,1,1", "", "", "", "", "1=3", "3")
    assert hero.sheet("X")["talents"] == [{"name": "Guns", "level": 3}, {"name": "Bows", "level": 1}]
    assert said.count("Leadership") == 1


def test_a_dry_run_writes_nothing(hero, talk):
    assert "ready to play" in talk("generate X --dry-run", "auto")
    assert entries(hero) == 0


def test_ctrl_c_at_a_real_terminal_saves_what_was_settled(hero):
    program = ["-c", "from ledger.cli.main import main; main()", "generate", "X"]
    with pexpect.spawn(
        sys.executable, program, env={**os.environ, "NO_COLOR": "1"}, encoding="utf-8"
    ) as terminal:
        terminal.expect("> ")
        terminal.sendline("mutant")
        terminal.expect("for Fighting")
        terminal.expect("> ")
        terminal.sendintr()
        terminal.expect("Saved so far")
        terminal.expect(pexpect.EOF)
    assert (terminal.exitstatus, hero.sheet("X")["origin"]) == (0, "mutant")
