"""A player can't see a roll and take it back, nor get out of their seat."""

import io
from pathlib import Path
from random import Random

import pytest
from prompt_toolkit.document import Document

from ledger.cli.shell.completer import LineCompleter
from ledger.cli.shell.watcher import LedgerWatcher


def first_d100(seed):
    return int(Random(f"rolls {seed}").random() * 100) + 1


def with_seed(monkeypatch, seed):
    monkeypatch.setattr("ledger.writing.fresh_seed", lambda: seed)


def test_a_bad_roll_cannot_be_made_to_end_in_a_refusal(seated, monkeypatch):
    """Evasions need no range. So only a failed try for two attacks would meet the one that is too far."""
    seated("rule on multi-evade", "adjust wren fighting 30 --why test")
    line, outcomes = "attack wren brick --attacks 2 --evasions 2 --range 3 --as sam", set()
    for seed in range(0, 120, 10):
        with_seed(monkeypatch, seed)
        receipt = seated(line)
        assert seated(f"show {receipt['entry']}")["dice"][0]["face"] == first_d100(seed)
        outcomes.add(
            ("cut-short" in [each["code"] for each in receipt["cautions"]], receipt["rolls"][0]["success"])
        )
        seated("undo")
    assert outcomes == {(True, False), (False, True)}


def test_a_refusal_that_no_die_would_change_is_plain(seated):
    seated("pool dissolve Team", "award wren -100%")
    assert seated.code_of("roll wren agility --karma red --as sam") == "too-little-karma"


def test_choices_made_ahead_cannot_sift_a_new_hero_s_dice(seated, monkeypatch):
    cut_short = 0
    for seed in range(0, 100, 10):
        with_seed(monkeypatch, seed)
        receipt = seated(f"generate Hero{seed} --origin mutant --auto --choose buy=power --as sam")
        assert receipt["dice"][0]["face"] == first_d100(seed)
        cut_short += "question" in receipt
    assert cut_short


def test_a_request_id_gives_the_same_roll_again_and_none_of_the_judge_s(seated):
    judges = seated("roll gloom psyche --request-id one")
    first, again = (seated("roll wren agility --request-id one --as sam") for _ in range(2))
    assert (first["entry"], again["entry"], again["rolls"]) == (
        judges["entry"] + 1,
        first["entry"],
        first["rolls"],
    )


def run_as_sam(hero, *lines, flags=""):
    Path("lines.txt").write_text("\n".join(lines), encoding="utf-8")
    head = hero.book.store.head().number
    return hero.run(f"run lines.txt --as sam {flags}"), hero.book.store.head().number - head


def test_a_player_s_file_is_saved_whole_unless_it_rolls(seated):
    assert run_as_sam(seated, "spend wren 1", "heal wren 1")[1] == 0
    (code, out, err), saved = run_as_sam(seated, "spend wren 1", "wren a", "heal wren 1", "spend wren 1")
    assert (code, saved, "Wren rolls" in out, "The lines before it were saved." in err) == (1, 2, True, True)
    (code, out, _), saved = run_as_sam(seated, "wren a", "wren a")
    assert (code, saved, out.endswith("Saved 2 entries.\n")) == (0, 2, True)
    (code, out, _), saved = run_as_sam(seated, "wren a", flags="--dry-run")
    assert (code, saved, out) == (1, 0, "")


WAYS_OUT = [
    "spend tern 1 --as kim",
    "sheet gloom --as=",
    "heal wren 1",
    "wren +5h",
    "gloom",
    "glom",
    "roster --ledger campaign.db",
    "run secrets.txt",
    "import secrets.txt",
    "shell",
    "spend wren 1 --by Judge",
]


@pytest.mark.parametrize("line", WAYS_OUT)
def test_no_line_sheds_the_player(seated, line, monkeypatch):
    Path("secrets.txt").write_text("Doctor Gloom did it", encoding="utf-8")
    (code, out, err), saved = run_as_sam(seated, line)
    assert (code, saved, "Gloom" in out + err) == (1, 0, False)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(line.encode())))
    assert "Gloom" not in seated.refused("shell --as sam")


def test_a_player_s_shell_writes_as_them(seated, monkeypatch):
    monkeypatch.setattr(
        "sys.stdin", io.TextIOWrapper(io.BytesIO(b"wren +20k the bus\nspend wren 1 --as Sam"))
    )
    assert "Sam proposes: award wren 20." in seated.text("shell --as s")
    assert seated("log -n 1")["entries"][0]["by"] == "Sam"


def test_the_secrecy_of_a_run_holds_for_its_lines(seated):
    Path("lines.txt").write_text("note The butler lies.", encoding="utf-8")
    seated("run lines.txt --to wren")
    assert ["butler" in seated.text(f"replay --as {player}") for player in ("sam", "kim")] == [True, False]


@pytest.mark.parametrize(
    ("line", "offered", "withheld"),
    [
        ("", "roll", "heal"),
        ("attack wren ", "Brick", "Doctor Gloom"),
        ("attack wren brick --", "--with", "--damage"),
        ("pool ", "give", "dissolve"),
        ("roll wren ", "Flight", "Precognition"),
        ("roll brick ", None, "Flight"),
        ("accept ", None, "14"),
        ("export ", None, "campaign.db"),
    ],
)
def test_tab_offers_a_player_only_what_is_theirs(seated, line, offered, withheld):
    seated("grant wren power:Precognition=Gd --secret", "award tern 5 --as kim")
    sams, judges = (
        [
            each.display_text
            for each in LineCompleter(seated.book, viewer).get_completions(Document(line), None)
        ]
        for viewer in ("Sam", None)
    )
    assert (withheld in sams, withheld in judges) == (False, True)
    assert offered is None or offered in sams


def test_the_prompt_tells_each_only_their_own_news(seated, capsys):
    sams, judges = LedgerWatcher(seated.book, "Sam"), LedgerWatcher(seated.book, None)
    seated("roll gloom psyche", "ask gloom psyche", "note 'a trap' --secret", "award tern 5 --as kim")
    seated("note 'a knock'", "ask wren agility")
    sams.print_news()
    news = capsys.readouterr().out + sams.status
    assert "a knock" in news
    assert "1 check pending: Wren" in news
    assert [word for word in ("Gloom", "trap", "propos", "Kim") if word in news] == []
    judges.print_news()
    assert "awaiting you: 1 proposal" in judges.status


def test_a_player_s_dialogue_saves_each_throw_before_it_is_seen(seated, talk):
    head = seated.book.store.head().number
    said = talk("generate Ember --origin mutant --as sam", "back")
    rolled = seated.sheet("ember")["abilities"]
    assert "Dice have been rolled since that answer" in said
    assert "To carry on: hero generate Ember --as Sam" in said
    assert (seated.book.store.head().number, len(rolled)) == (head + 1, 7)
    assert "awaits the Judge's approval" in talk("generate Ember --as sam", "auto")
    assert [die["slot"] for die in seated(f"show {head + 2}")["dice"] if "abilities" in die["slot"]] == []
    assert seated.sheet("ember")["generation"] == "complete"


def test_a_player_s_dialogue_takes_typed_dice_if_the_table_does(seated, talk):
    seated("rule set players.dice either")
    talk("generate Ember --origin mutant --as sam", "36 12 07 38 45 67 72")
    dice = seated(f"show {seated.book.store.head().number}")["dice"]
    assert [(die["face"], die["typed"]) for die in dice[:2]] == [(36, True), (12, True)]


def test_a_dry_run_does_not_tell_that_a_blind_roll_is_hopeless(seated):
    seated("ask wren psyche --vs Un --secret")
    assert seated.code_of("check wren --dry-run --as sam") == "roll-must-stand"
    assert "impossible" not in seated.text("check wren --as sam")


@pytest.mark.parametrize("text", ["''", "'is human'", "'is human' --shared"])
def test_a_player_cannot_write_over_the_judge_s_secret(seated, text):
    seated("describe wren truth 'is a changeling'")
    assert "changeling" not in seated.refused(f"describe wren truth {text} --as sam")
    seated("describe wren motto Onward --as sam", "describe wren motto Upward --as sam")
