import time
from contextlib import suppress
from random import Random

import pytest

import ledger
from ledger.store import Overtaken
from tests.store import writers
from tests.store.writers import PROCESSES

pytestmark = pytest.mark.on_both_stores


@pytest.fixture
def hero(hero):
    hero('add Ace "Gd Gd Gd Gd Gd Gd Gd"', 'add Bolt "Gd Gd Gd Gd Gd Gd Gd"')
    return hero


def together(target, location, count=8):
    barrier = PROCESSES.Barrier(count)
    running = [PROCESSES.Process(target=target, args=(location, barrier)) for _ in range(count)]
    for each in running:
        each.start()
    for each in running:
        each.join()
    return sorted(each.exitcode for each in running)


def test_eight_processes_write_100_entries_each(hero):
    with PROCESSES.Pool(8) as pool:
        reported = pool.starmap(
            writers.award_in_turn, [(hero.location, f"writer {n}", 100) for n in range(8)]
        )
    assert sorted(number for numbers in reported for number in numbers) == list(range(4, 804))
    lines = hero("karma ace")["lines"][1:]
    assert len({(line["by"], line["why"]) for line in lines}) == 800
    assert [line["balance"] for line in lines] == list(range(31, 831))
    # An entry decided on stale state would start from a balance that no longer stood.
    assert hero("verify")["ok"]


def test_racing_writers_who_send_the_same_command_each_get_an_entry(hero):
    assert together(writers.award_as_twins, hero.location) == [0] * 8
    assert (hero("karma ace")["balance"], hero("verify")["entries"]) == (30 + 8 * 6, 3 + 8 * 6)


def test_only_a_request_id_makes_racing_requests_one(hero):
    assert together(writers.award_once_between_them, hero.location) == [0] * 8
    assert hero("karma ace")["balance"] == 31


def test_an_entry_alike_to_the_last_byte_is_still_another_writer_s(hero):
    [(_, record)] = hero.book.store.records(3, 3)
    with pytest.raises(Overtaken):
        hero.book.store.insert([record])


def test_readers_and_writers_who_never_pause_all_get_through(hero):
    barrier, done = PROCESSES.Barrier(4), PROCESSES.Event()
    readers = [
        PROCESSES.Process(target=writers.read_until, args=(hero.location, barrier, done)) for _ in range(3)
    ]
    for each in readers:
        each.start()
    try:
        barrier.wait(60)
        assert together(writers.award_as_twins, hero.location, count=2) == [0, 0]
    finally:
        done.set()
        for each in readers:
            each.join()
    assert ([each.exitcode for each in readers], hero("karma ace")["balance"]) == ([0, 0, 0], 42)


def test_two_cannot_spend_the_same_karma(hero):
    assert together(writers.spend_it_all, hero.location) == [0] * 8
    assert [line["amount"] for line in hero("karma ace")["lines"]] == [30, -30]


def test_a_writer_killed_100_times_loses_nothing_that_it_reported_and_a_retry_is_safe(hero):
    chance, attempts = Random(9), 0
    for round_number in range(100):
        listening, reporting = PROCESSES.Pipe(duplex=False)
        writer = PROCESSES.Process(
            target=writers.award_for_ever, args=(hero.location, round_number, reporting)
        )
        writer.start()
        reporting.close()
        reports = [listening.recv()]
        time.sleep(chance.random() / 50)
        writer.kill()
        writer.join()
        with suppress(EOFError):
            while True:
                reports.append(listening.recv())
        for _, entry, seal in reports:
            assert hero.book.store.seal_at(entry) == seal
        # The entry in flight may or may not have been saved. Sent again, it counts once either way.
        request = ledger.Award(names="ace,bolt", deeds=("1",))
        hero.execute(request, request_id=f"{round_number}-{len(reports)}")
        attempts += len(reports) + 1
    assert [hero(f"karma {name}")["balance"] for name in ("ace", "bolt")] == [30 + attempts] * 2
    assert hero("verify")["ok"]


def test_a_request_id_repeats_its_receipt_and_serves_no_other_request(hero):
    first, again = hero("award ace 5 --request-id x"), hero("award ace 5 --request-id x")
    assert (again["entry"], again["repeated"], hero("karma ace")["balance"]) == (first["entry"], True, 35)
    assert "different request" in hero.refused("award ace 6 --request-id x")


def test_a_backup_is_complete_while_others_write(hero):
    with PROCESSES.Pool(2) as pool:
        writing = pool.starmap_async(writers.award_in_turn, [(hero.location, name, 150) for name in "ab"])
        copies = []
        while not writing.ready() and len(copies) < 20:
            if (before := hero.book.store.head()).number > 3:
                copies.append((before, hero(f"backup copy-{len(copies)}.db")))
        writing.get()
    assert copies
    for before, copy in copies:
        assert copy["entries"] >= before.number
        assert hero(f"verify --ledger {copy['file']} --against {before.seal}")["ok"]


def test_of_eight_who_start_one_campaign_just_one_does(hero, store_kind, request, tmp_path):
    location = (
        str(tmp_path / "race.db") if store_kind == "sqlite" else request.getfixturevalue("new_campaign_url")()
    )
    assert together(writers.create, location) == [0, *[3] * 7]
    assert hero(["verify", "--ledger", location])["entries"] == 1


def test_a_batch_is_saved_whole_or_not_at_all(hero):
    def overtaken():
        with hero.book.batch():
            hero("award ace 1", "award ace 2")
            with ledger.Book.open(hero.location) as other:
                other.execute(ledger.Note(text="Meanwhile."))

    with pytest.raises(ledger.Refusal, match="Someone else wrote"):
        overtaken()
    assert (hero("karma ace")["balance"], hero("award ace 4", "karma ace")["balance"]) == (30, 34)
