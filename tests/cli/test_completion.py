"""Tab, at the prompt and in the user's own shell."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from ledger.cli.registry import every_command
from ledger.cli.shell.completer import LineCompleter


def completed(table, line):
    """Each line that Tab could make of this one."""
    found = LineCompleter(table.book).get_completions(Document(line), CompleteEvent())
    return [line[: len(line) + each.start_position] + each.text for each in found]


@pytest.mark.parametrize(
    ("line", "lines"),
    [
        ("ro", ["roll", "roster"]),
        ("ke", ["Kestrel"]),
        ("hero sess", ["hero session"]),
        ("session s", ["session start"]),
        ("sheet t", ['sheet "Tin Man"']),
        ('sheet "tin m', ['sheet "Tin Man"']),
        ("award kestrel,r", ["award kestrel,Rustjaw"]),
        ("roll kes f", ["roll kes fighting", "roll kes Flight"]),
        ("roll --dice 5 kes ac", ["roll --dice 5 kes Acrobatics"]),
        ("roll tin fl", []),
        ("kes ag", ["kes agility"]),
        ("kes > ru", ["kes > Rustjaw"]),
        ("attack rust kes --with a", ['attack rust kes --with "Acid Spit"']),
        ("roll kes f --kar", ["roll kes f --karma"]),
        ("roll kes f --karma y", ["roll kes f --karma yellow"]),
        ("attack rust kes --pull-to g", ["attack rust kes --pull-to green"]),
        ("add Gull --system i", ["add Gull --system icons"]),
        ("import log.csv --dates d", ["import log.csv --dates day-first"]),
        ("roll kes f --little --vs rem", ["roll kes f --little --vs Remarkable"]),
        ("award kes rescue=2 stop-rob", ["award kes rescue=2 stop-robbery"]),
        ("award kes foe=ru", ["award kes foe=Rustjaw"]),
        ("why kes heal", ["why kes health"]),
        ("rule on rule-of", ["rule on rule-of-100"]),
        ("add K", []),
        ("roll nobody f", []),
    ],
)
def test_what_tab_offers(table, line, lines):
    assert completed(table, line) == lines


def test_tab_offers_the_latest_entries_with_their_sentences_and_then_their_fields(table):
    note, award = table("note 'A quiet night.'")["entry"], table("award kestrel 20")["entry"]
    undone = table("hit kestrel 5")["entry"]
    table("undo")
    found = LineCompleter(table.book).get_completions(Document("amend "), CompleteEvent())
    offers = {int(each.text): each.display_meta_text for each in found}
    assert (offers[note], offers[award]) == ("A quiet night.", "Kestrel earns 20 Karma.")
    assert undone not in offers
    assert completed(table, f"amend {note} t") == [f"amend {note} text=", f"amend {note} to="]
    assert completed(table, "amend 2 fig") == ["amend 2 fighting="]


def test_zsh_is_given_entries_with_sentences_that_it_will_not_evaluate(table):
    note = table(["note", "Run `touch hacked` $(now)"])["entry"]
    asking = {**os.environ, "_HERO_COMPLETE": "complete_zsh", "_TYPER_COMPLETE_ARGS": f"hero undo 2,{note}"}
    done = subprocess.run(
        [Path(sys.executable).with_name("hero")], env=asking, capture_output=True, text=True
    )
    assert f'"2,{note}":"Run touch hacked now "' in done.stdout, done.stderr


def test_tab_offers_files(table):
    Path("my evening.txt").touch()
    assert completed(table, "run my") == ['run "my evening.txt"']


@pytest.mark.parametrize("name", every_command())
def test_every_command_offers_its_flags(table, name):
    assert f"{name} --json" in completed(table, f"{name} --js")
    for line in (f"{name} ", f"{name} kes ", f"{name} kes x "):
        assert all(each.startswith(line) for each in completed(table, line))


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_bash_completes_names_as_words_that_need_no_quotes(table):
    table(["add", "Tiger $(touch hacked)", "Ty Ty Ty Ty Ty Ty Ty"])
    script = """
        eval "$(_HERO_COMPLETE=source_bash hero)"
        COMP_WORDS=(hero award kestrel,ti) COMP_CWORD=2
        _hero_completion hero
        printf '%s\\n' "${COMPREPLY[@]}"
    """
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        ["bash", "-c", script], env={**os.environ, "PATH": path}, capture_output=True, text=True
    )
    assert done.stdout.split() == ["kestrel,tin-Man", "kestrel,tiger-"], done.stderr
    assert [table.sheet(word)["name"][:5] for word in ("tin-Man", "tiger-")] == ["Tin M", "Tiger"]


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize(
    ("words", "offers"),
    [("attack --as sam wren d", ["dummy"]), ("attack wren do", ["doctor-Gloom"]), ("roster --as k", ["kim"])],
)
def test_bash_offers_a_player_only_the_names_that_they_know(seated, words, offers):
    script = f"""
        eval "$(_HERO_COMPLETE=source_bash hero)"
        COMP_WORDS=(hero {words}) COMP_CWORD={len(words.split())}
        _hero_completion hero
        printf '%s\\n' "${{COMPREPLY[@]}}"
    """
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        ["bash", "-c", script], env={**os.environ, "PATH": path}, capture_output=True, text=True
    )
    assert done.stdout.split() == offers, done.stderr
