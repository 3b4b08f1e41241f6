"""Changes made behind the product's back, with its triggers taken off, and what `verify` says of each."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from ledger.store import Record, StoredEvent, copying, store
from ledger.store.records import sealed

ACE, JOURNAL = "character-2-1", "journal"
UPDATE, DELETE = "UPDATE stored_events SET", "DELETE FROM stored_events WHERE"


def row(stream, version):
    return f"originator_id = '{stream}' AND originator_version = {version}"


@pytest.fixture
def hero(hero, monkeypatch):
    """Ace's events 2, 3 and 4 are entries 4, 5 and 6. The session ends at 7."""
    monkeypatch.setattr(store, "SNAPSHOT_EVERY", 2)
    hero(
        'add Ace "Gd Gd Gd Gd Gd Gd Gd"', "session start One", "award ace 11", "award ace 22", "award ace 33"
    )
    hero.seal = hero("session end")["session"]["seal"]
    hero("roster")
    hero.host.__exit__()
    return hero


def tamper(*statements, file="campaign.db"):
    with closing(sqlite3.connect(file)) as database:
        database.executescript("DROP TRIGGER IF EXISTS no_update; DROP TRIGGER IF EXISTS no_delete;")
        database.executescript(";".join(statements))


def verdict(hero, flags=""):
    code, out, err = hero.run(f"verify --json {flags}")
    found = json.loads(out)
    assert (code == 0) is found["ok"]
    assert found["ok"] or found["fault"] in err
    return found


@pytest.mark.parametrize("statement", ["UPDATE stored_events SET topic = 'x'", "DELETE FROM stored_events"])
@pytest.mark.usefixtures("hero")
def test_triggers_refuse_a_change(statement):
    with (
        closing(sqlite3.connect("campaign.db")) as database,
        pytest.raises(sqlite3.Error, match="append-only"),
    ):
        database.execute(statement)


def swap(stream, first, second):
    moves = (first, 99), (second, first), (99, second)
    return [f"{UPDATE} originator_version = {new} WHERE {row(stream, old)}" for old, new in moves]


def copy(stream, version, to):
    source = f"SELECT originator_id, {to}, topic, state FROM stored_events WHERE {row(stream, version)}"
    return [f"INSERT INTO stored_events {source}"]


TAMPERINGS = {
    "an edited amount": ([f"{UPDATE} state = replace(state, '22', '99') WHERE {row(ACE, 3)}"], 5),
    "an edited author": ([f"{UPDATE} state = replace(state, 'Judge', 'Fudge') WHERE {row(JOURNAL, 4)}"], 4),
    "an edited type": ([f"{UPDATE} topic = 'os:system' WHERE {row(ACE, 3)}"], 5),
    "an unreadable event": ([f"{UPDATE} state = 'oops' WHERE {row(ACE, 2)}"], 4),
    "a deleted event": ([f"{DELETE} {row(ACE, 3)}"], 5),
    "a deleted entry": ([f"{DELETE} {row(JOURNAL, 5)}"], 5),
    "a deleted last entry, its event left": ([f"{DELETE} {row(JOURNAL, 7)}"], 7),
    "an inserted event": (copy(ACE, 4, to=5), 6),
    "an inserted entry": (copy(JOURNAL, 6, to=8), 8),
    "two events reordered": (swap(ACE, 2, 3), 4),
    "two entries reordered": (swap(JOURNAL, 5, 6), 5),
    "an edited snapshot": (
        [f"UPDATE stored_snapshots SET state = replace(state, '96', '960') WHERE {row(ACE, 4)}"],
        6,
    ),
}


@pytest.mark.parametrize("name", TAMPERINGS)
def test_verify_names_the_first_bad_entry(hero, name):
    statements, first_bad = TAMPERINGS[name]
    tamper(*statements)
    found = verdict(hero)
    assert (found["ok"], found["first_bad_entry"]) == (False, first_bad)


@pytest.mark.parametrize("name", TAMPERINGS)
def test_a_backup_of_a_tampered_ledger_is_made_as_it_is_and_fails(hero, name):
    statements, first_bad = TAMPERINGS[name]
    tamper(*statements)
    code, out, err = hero.run("backup copy.db --json")
    assert (code, json.loads(out)["ok"], json.loads(out)["first_bad_entry"]) == (1, False, first_bad)
    assert "copied to copy.db, but it is not sound" in err
    assert rows_in("copy.db") == rows_in("campaign.db")


def rows_in(file):
    columns = "originator_id, originator_version, topic, CAST(state AS BLOB)"
    with closing(sqlite3.connect(file)) as database:
        tables = "stored_events", "stored_snapshots"
        return [set(database.execute(f"SELECT {columns} FROM {table}")) for table in tables]


def test_a_sound_backup_has_every_row_and_is_one_file(hero, monkeypatch):
    monkeypatch.setattr(copying, "PAGE", 2)
    assert hero("backup copy.db")["entries"] == 7
    assert list(Path().glob("copy.db*")) == [Path("copy.db")]
    assert rows_in("copy.db") == rows_in("campaign.db")


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE sheets SET state = replace(state, '96', '960')",
        "UPDATE lines SET after = 1 WHERE entry = 5",
        "DELETE FROM sessions",
        "INSERT INTO rolls (written) VALUES (5)",
    ],
)
def test_an_edited_projection_is_caught_and_rebuilt(hero, statement):
    tamper(statement, file="campaign.db.sheets")
    assert "rebuild" in verdict(hero)["fault"]
    hero("rebuild")
    assert verdict(hero)["ok"]
    assert hero("karma ace")["balance"] == 96


def test_rebuild_replaces_a_wrong_snapshot(hero):
    tamper(*TAMPERINGS["an edited snapshot"][0])
    hero("rebuild", "award ace 1")
    assert (verdict(hero)["ok"], hero("karma ace")["balance"]) == (True, 97)


def test_a_kept_seal_passes_however_much_follows_it(hero):
    hero("award ace 1")
    assert verdict(hero, f"--against {hero.seal.upper()}")["sealed_at"] == 7
    assert "not a seal" in hero.refused("verify --against 12")


def test_only_a_kept_seal_shows_a_cut_tail(hero):
    tamper(
        f"{DELETE} rowid >= (SELECT rowid FROM stored_events WHERE {row(JOURNAL, 6)})",
        "DELETE FROM stored_snapshots",
    )
    assert verdict(hero)["ok"]
    assert not verdict(hero, f"--against {hero.seal}")["ok"]


def forge(hero, old, new):
    """Rewrite the ledger with every seal made afresh, as a determined cheat would."""
    records = [record for _, record in hero.book.store.records(1, 7)]
    hero.host.__exit__()
    tamper("DELETE FROM stored_events", "DELETE FROM stored_snapshots")
    Path("campaign.db.sheets").unlink()
    seal, forged = "", list[Record]()
    for journal, events in records:
        unsealed = StoredEvent(
            "journal", journal.originator_version, journal.topic, b"{" + journal.state.split(b",", 1)[1]
        )
        rows = [
            StoredEvent(e.originator_id, e.originator_version, e.topic, e.state.replace(old, new))
            for e in events
        ]
        forged.append(sealed(seal, unsealed, rows))
        seal = forged[-1].seal
    hero.book.store.insert(forged)


def test_only_a_kept_seal_shows_a_wholesale_rewrite(hero):
    forge(hero, b"[63,96]", b"[63,99]")
    assert verdict(hero)["ok"]
    assert "rewritten" in verdict(hero, f"--against {hero.seal}")["fault"]


def test_a_change_must_start_where_the_last_one_ended(hero):
    forge(hero, b'"karma":[30,41]', b'"karma":[30,941]')
    found = verdict(hero)
    assert (found["first_bad_entry"], "from 41, but it stood at 941" in found["fault"]) == (5, True)
