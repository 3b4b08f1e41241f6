"""All that follows from a command's one declaration."""

import shlex
from pathlib import Path

import pytest

import ledger
from ledger import requests
from ledger.cli import building, calls
from ledger.cli.reference import type_stub
from ledger.games import FOLDERS, game_for
from ledger.games.game import handler_in
from rules.marvel import battle, deeds, prices, weapons

DECLARED = requests.declared()
TYPED = {command: kind for command, kind in DECLARED.items() if kind.task}


@pytest.mark.parametrize("command", DECLARED)
def test_a_request_is_found_by_its_command_and_has_a_handler(command):
    kind = DECLARED[command]
    assert requests.find(command) is kind
    folders = [("shared",), *(game_for(system).folders for system in FOLDERS)]
    assert kind.corrects or kind.answers or any(handler_in(each, kind) for each in folders)
    assert (kind.__name__ in ledger.__all__) == kind.is_public


@pytest.mark.parametrize("command", sorted(TYPED.keys() - {"init"}))
def test_each_example_in_the_help_makes_the_declared_request(hero, command, monkeypatch):
    made = []

    def execute(call, request, dice=None):
        made.append((request, dice, call.why, call.dry_run))
        raise ledger.Refusal("enough", "That will do.")

    monkeypatch.setattr(calls.Writing, "execute", execute)
    kind = TYPED[command]
    for line, example in zip(building.help_of(command)[1], kind.examples, strict=True):
        hero.refused(shlex.split(line)[1:])
        fields = {name: value for name, value in example.items() if name in kind.model_fields}
        dice = example.get("dice") if kind.takes_dice else None
        assert made.pop() == (kind(**fields), dice, example.get("why"), example.get("dry_run", False))


@pytest.mark.parametrize(
    ("command", "field", "known"),
    [
        ("attack", "type", battle.ATTACKS),
        ("attack", "situations", battle.SITUATIONS),
        ("attack", "weapon_class", weapons.WEAPON_CLASSES),
        ("roll", "favors", deeds.FAVORS),
        ("bank", "purpose", prices.PURPOSES),
    ],
)
def test_the_declared_choices_are_those_of_the_rules(command, field, known):
    assert set(DECLARED[command].parameters()[field].choices) == set(known)


def test_the_public_names_are_typed():
    stub = Path(ledger.__file__).with_suffix(".pyi").read_text(encoding="utf-8")
    assert stub == type_stub(), "Run `python -m ledger.cli.reference`."
