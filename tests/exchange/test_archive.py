import json
from pathlib import Path

import jsonschema
import pytest

from ledger.exchange.schema import line_schema

SCHEMA = json.loads((Path(__file__).parents[2] / "docs/ledger.schema.json").read_text("utf-8"))
AWKWARD = '=1+1, "Zoë" \\ \u2028\x85\x1b\x7f 🦉\nand more'


@pytest.fixture
def lines(hero):
    """An export, whose line 4 is entry #3, the award."""
    hero('add Wren "Gd Gd Gd Gd Gd Gd Gd"', ["award", "wren", "40", "--why", AWKWARD])
    hero("roll wren fighting --dice 57", "amend 3 --amount 45", "hit wren 5", "undo", "export all.jsonl")
    return Path("all.jsonl").read_text("utf-8").splitlines()


def save(lines, end="\n", encoding="utf-8"):
    Path("all.jsonl").write_bytes("".join(line + end for line in lines).encode(encoding))


def test_a_restored_ledger_has_the_same_seal_and_exports_the_same_bytes(hero, lines):
    assert hero("restore all.jsonl --ledger copy.db")["head"] == hero.book.store.head().seal
    assert hero("verify --ledger copy.db") == hero("verify")
    assert hero("show 3 --ledger copy.db")["why"] == AWKWARD
    hero("export copy.jsonl --ledger copy.db")
    assert Path("copy.jsonl").read_bytes() == Path("all.jsonl").read_bytes()


def test_play_goes_on_in_a_restored_ledger(hero, lines):
    hero("restore all.jsonl --ledger copy.db", "redo --ledger copy.db")
    assert hero("sheet wren --ledger copy.db")["health"]["current"] == 35


def test_a_file_that_another_program_saved_again_still_restores(hero, lines):
    save([*(json.dumps(json.loads(line)) for line in lines), ""], "\r\n", "utf-8-sig")
    assert hero("restore all.jsonl --ledger copy.db")["head"] == hero.book.store.head().seal


def test_every_line_meets_the_published_schema(lines):
    validator = jsonschema.Draft202012Validator(SCHEMA)
    assert [validator.is_valid(json.loads(line)) for line in lines] == [True] * 8
    assert not validator.is_valid(json.loads(lines[3].replace('"amount"', '"words"')))


def test_the_published_schema_is_current():
    assert line_schema() == SCHEMA, "Run `python -m ledger.exchange.schema > docs/ledger.schema.json`."


def changed(place, old, new):
    return lambda lines: [*lines[:place], lines[place].replace(old, new), *lines[place + 1 :]]


DAMAGE = {
    "line 4: entry #3 does not match its seal": changed(3, '"amount":40', '"amount":400'),
    "line 4: it has entry #4 where #3 belongs": lambda lines: [*lines[:3], *lines[4:]],
    "line 4: the event type 'karma.stolen.v2'": changed(3, "karma.awarded", "karma.stolen"),
    "line 4: its 'by' is missing or wrong": changed(3, '"by":"Judge"', '"by":7'),
    "line 4: it is not one whole JSON object": lambda lines: [*lines[:3], lines[3][:90]],
    "line 2: it is not one whole JSON object": lambda lines: [lines[0], "[" * 100_000],
    "line 5: the file ends here, after 4 of its 7": lambda lines: lines[:5],
    "line 9: it comes after the last": lambda lines: [*lines, lines[-1]],
    "line 8: the last entry's seal": lambda lines: [
        json.dumps({**json.loads(lines[0]), "head": "0" * 64}),
        *lines[1:],
    ],
    "line 1 is not the header": lambda lines: lines[1:],
    "Upgrade": changed(0, '"version":2', '"version":3'),
}


@pytest.mark.parametrize("message", DAMAGE)
def test_a_damaged_file_names_its_line_and_creates_nothing(hero, lines, message):
    save(DAMAGE[message](lines))
    before = set(Path().iterdir())
    assert message in hero.refused("restore all.jsonl --ledger copy.db")
    assert set(Path().iterdir()) == before


def test_restore_never_overwrites(hero, lines):
    assert "already exists" in hero.refused("restore all.jsonl")


def test_a_dry_run_only_checks(hero, lines):
    assert hero("restore all.jsonl --ledger copy.db --dry-run")["entries"] == 7
    assert not Path("copy.db").exists()


def test_a_ledger_that_was_tampered_with_is_not_exported(hero, lines):
    hero.book.store.backend.sql("DROP TRIGGER no_update")
    hero.book.store.backend.sql("UPDATE stored_events SET state = replace(state, 'Wren', 'Crow')")
    assert "entry #2 does not match its seal" in hero.refused("export again.jsonl")
    assert not Path("again.jsonl").exists()
