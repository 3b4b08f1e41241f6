import socket
from pathlib import Path

import pytest

import ledger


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
        "postgressql://judge:s3cret@127.0.0.1:{port}/games",
    ],
)
def test_a_server_that_cannot_be_reached_is_refused_without_its_password(hero, port, shape):
    said = hero.refused(["roster", "--ledger", shape.format(port=port)])
    assert "s3cret" not in said
    assert len(said.splitlines()) == 1
