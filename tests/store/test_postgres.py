import socket
from pathlib import Path

import psycopg
import pytest

import ledger
from ledger.store import postgres_access
from ledger.store.postgres_access import address_in


@pytest.fixture
def url(hero, new_campaign_url):
    return new_campaign_url()


@pytest.mark.postgres
def test_a_campaign_moves_either_way_with_the_same_seal(hero, url):
    hero('add Ace "Gd Gd Gd Gd Gd Gd Gd"', "award ace 5 --why 'café ☕'", "undo", "export there.jsonl")
    hero(["restore", "there.jsonl", "--ledger", url])
    assert hero(["verify", "--ledger", url])["head"] == hero("verify")["head"]
    hero(["award", "ace", "7", "--ledger", url], ["export", "back.jsonl", "--ledger", url])
    hero("restore back.jsonl --ledger back.db")
    assert hero("verify --ledger back.db")["head"] == hero(["verify", "--ledger", url])["head"]
    assert hero("karma ace --ledger back.db")["balance"] == 37


@pytest.mark.postgres
def test_one_server_holds_many_campaigns_each_with_a_local_sidecar(hero, url, new_campaign_url):
    other = new_campaign_url()
    assert "no ledger" in hero.refused(["roster", "--ledger", url])
    hero(["init", "One", "--ledger", url], ["init", "Two", "--ledger", other])
    assert "never overwritten" in hero.refused(["init", "Again", "--ledger", url])
    assert [hero(["roster", "--ledger", each])["campaign"] for each in (url, other)] == ["One", "Two"]
    assert len(list(Path("cache").rglob("*.sheets"))) == 2


@pytest.mark.postgres
def test_the_server_refuses_a_change_and_verify_catches_one_that_is_forced(url):
    with ledger.Book.create(url, "One") as book:
        change = "UPDATE {schema}stored_events SET topic = 'x' WHERE originator_id = 'campaign'"
        with pytest.raises(ledger.StorageError, match="append-only"):
            book.store.backend.sql(change)
        book.store.backend.sql("DROP TRIGGER append_only ON {schema}stored_events")
        book.store.backend.sql(change)
        assert book.verify()["first_bad_entry"] == 1
        with pytest.raises(ledger.StorageError, match="not sound"):
            book.backup("copy.db")
    with ledger.Book.open("copy.db") as copy:
        assert copy.verify()["first_bad_entry"] == 1


@pytest.mark.postgres
@pytest.mark.parametrize("mode", ["EXCLUSIVE", "ACCESS EXCLUSIVE"])
def test_a_held_lock_is_not_waited_on_for_ever(url, monkeypatch, mode):
    monkeypatch.setattr(postgres_access, "LOCK_SECONDS", 0.2)
    address = address_in(url)
    with ledger.Book.create(url, "One") as book:
        with psycopg.connect(**address.options) as other:
            other.execute(f"LOCK {address.schema}.stored_events IN {mode} MODE")
            with pytest.raises(ledger.StorageError, match="locked by another program"):
                book.execute(ledger.Note(text="Kept out."))
        assert book.execute(ledger.Note(text="Let in."))["entry"] == 2


@pytest.mark.postgres
def test_a_transaction_left_open_does_not_swallow_the_next_entry(url):
    with ledger.Book.create(url, "One") as book:
        book.store.backend.sql("BEGIN")
        book.execute(ledger.Note(text="Kept."))
    with ledger.Book.open(url) as book:
        assert book.verify()["entries"] == 2


@pytest.mark.postgres
def test_a_database_in_sql_ascii(hero, url):
    name = address_in(url).campaign
    with psycopg.connect(**address_in(url).options, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name} ENCODING 'SQL_ASCII' LOCALE 'C' TEMPLATE template0")
        try:
            with ledger.Book.create(f"{url}&dbname={name}", "Café") as book:
                for _ in range(2):
                    book.execute(ledger.Note(text="Déjà vu ☕"), request_id="é☕")
                assert (book.verify()["ok"], book.verify()["entries"]) == (True, 2)
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def port():
    """One of this test's own, on which nothing answers."""
    with socket.create_server(("127.0.0.1", 0)) as silent:
        yield silent.getsockname()[1]


@pytest.mark.parametrize(
    "shape",
    [
        "postgresql://judge:s3cret@127.0.0.1:{port}/games?connect_timeout=2",
        "postgresql://judge@127.0.0.1:{port}/games?password=s3cret&connect_timeout=2",
        "postgresql://judge:s3cret@s3cret@127.0.0.1:{port}/games",
        "postgresql://judge:s3cret/@127.0.0.1:{port}/games",
        "postgresql://judge:s3cret%zz@127.0.0.1:{port}/games",
        "postgresql://judge:s3cret@127.0.0.1:{port}/games?nonsense=1",
        "host=127.0.0.1 port={port} user=judge password=s3cret",
        "sslmode=disable password = 's3cret://' host=127.0.0.1 port={port}",
        "Server=127.0.0.1;Port={port};Password=s3cret",
        "postgresql:/judge:s3cret@127.0.0.1:{port}/games",
        " postgresql://judge:s3cret@127.0.0.1:{port}/games",
        "postgresql://judge@127.0.0.1:{port}/games&password=s3cret",
        "postgressql://judge:s3cret@127.0.0.1:{port}/games",
    ],
)
def test_a_server_that_cannot_be_reached_is_refused_without_its_password(hero, port, shape):
    said = hero.refused(["roster", "--ledger", shape.format(port=port)])
    assert "s3cret" not in said
    assert len(said.splitlines()) == 1


@pytest.mark.parametrize("line", ["init One --ledger", "demo --ledger", "backup"])
def test_a_connection_string_never_names_a_new_file(hero, port, line):
    said = hero.refused([*line.split(), f"host=127.0.0.1 port={port} password=s3cret"])
    assert ("postgresql://" in said, "s3cret" in said, list(Path().glob("host*"))) == (True, False, [])
