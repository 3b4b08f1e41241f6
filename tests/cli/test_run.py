"""`run`: a file of commands, all or nothing."""

from pathlib import Path

import pytest

from ledger import Book
from ledger.cli import script
from ledger.requests.note import Note

EVENING = """\
# Tuesday
session start "Café Job"

kestrel -12h falling sign
hero award kestrel 20 \\
    --why "saved the bus"
"""


def write(text, encoding="utf-8"):
    Path("evening.txt").write_bytes(text.encode(encoding))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (EVENING, "utf-8"),
        (EVENING.replace("\n", "\r\n"), "utf-8-sig"),
        (EVENING.replace("\n", "\r"), "utf-16"),
        (EVENING.replace('"C', "\u201cC").replace('b"', "b\u201d").replace("--", "\u2013"), "cp1252"),
        (EVENING.replace(" ", "\xa0").rstrip(), "utf-8"),
    ],
    ids=["clean", "notepad", "utf-16", "word-processor", "web-page"],
)
def test_each_line_is_an_entry_however_the_file_was_saved(table, text, encoding):
    write(text, encoding)
    assert "Saved 3 entries." in table.text("run evening.txt")
    sheet = table.sheet("kestrel")
    assert (sheet["health"]["current"], sheet["karma"]["current"]) == (140 - 12, 60 + 20)
    entries = table("log -n 3")["entries"]
    assert [(each["entry"], each["why"]) for each in entries] == [
        (6, None),
        (7, "falling sign"),
        (8, "saved the bus"),
    ]
    assert entries[0]["session"] == "Café Job"


def test_a_failure_names_its_line_and_saves_and_prints_nothing(table):
    write(EVENING + "hit kestral 5\n")
    message = table.refused("run evening.txt")
    assert "evening.txt, line 7: hit kestral 5" in message
    assert "Did you mean Kestrel?" in message
    assert table.run("run evening.txt").out == ""


def test_later_lines_see_earlier_ones(table):
    write('add Wisp "Ty Ty Ty Ty Ty Ty Ty"\nwisp +5k\nwisp +7k\nundo\nsheet wisp\n')
    report = table("run evening.txt")
    assert report["entry"] == 9
    assert report["lines"][-1]["result"]["karma"]["current"] == 18 + 5
    assert table("verify")["ok"]


def test_json_has_the_keys_of_a_writing_command(table):
    write("kestrel f 57\nkestrel f 70 3\n")
    report = table("run evening.txt")
    assert [roll["color"] for roll in report["rolls"]] == ["green", "yellow"]
    assert len(report["events"]) == 2
    assert len(report["warnings"]) == 1


def test_a_warning_names_its_line(table):
    write("kestrel f 57\nkestrel f 70 3\n")
    assert table.run("run evening.txt").err.startswith("Line 2: Warning: Unused dice")


def test_a_dry_run_saves_nothing(table):
    write(EVENING)
    assert "3 entries would be saved" in table.text("run evening.txt --dry-run")
    assert table("log")["total"] == 5


def test_why_and_by_go_to_lines_without_their_own(table):
    write("kestrel +1k\nkestrel +1k mine --by Bo\nroster\n")
    table("run evening.txt --why 'from notes' --by Ann")
    entries = table("log -n 2")["entries"]
    assert [(each["why"], each["by"]) for each in entries] == [("from notes", "Ann"), ("mine", "Bo")]


def test_a_request_id_makes_a_second_run_harmless(table):
    write("kestrel +5k\nkestrel +5k\n")
    table("run evening.txt --request-id tuesday", "run evening.txt --request-id tuesday")
    assert table.sheet("kestrel")["karma"]["current"] == 60 + 10


def test_it_starts_again_when_another_writer_gets_in_first(table, monkeypatch):
    interruptions = [Note(text="Meanwhile.")]
    dispatch = script.dispatch

    def interrupted(words, host):
        if interruptions:
            with Book.open(table.location) as other:
                other.execute(interruptions.pop())
        return dispatch(words, host)

    monkeypatch.setattr(script, "dispatch", interrupted)
    write("kestrel +5k\n")
    assert table("run evening.txt")["entry"] == 7
    assert table.sheet("kestrel")["karma"]["current"] == 60 + 5


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("export copy.jsonl", "on its own"),
        ("run evening.txt", "on its own"),
        ("table show universal copy.csv", "on its own"),
        ("note Hello --ledger other.db", "--ledger"),
        ("roll --help", "--help"),
        ("session", "not a whole command"),
        ("session strat X", "session start"),
        ("hit kestrel", "AMOUNT"),
        ("hit kestrel 5 --wy", "--wy"),
    ],
)
def test_what_a_file_may_not_hold(table, line, cause):
    write(f"kestrel +5k\n{line}\n")
    message = table.refused("run evening.txt")
    assert "line 2" in message
    assert cause in message
    assert not list(Path().glob("copy.*"))


def test_a_missing_or_empty_file_is_refused(table):
    assert "Can't read evening.txt" in table.refused("run evening.txt")
    write("# nothing yet\n")
    assert "no commands" in table.refused("run evening.txt")
