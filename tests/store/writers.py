"""Writers in processes of their own. They are forked from a server that has the product imported."""

import multiprocessing
from contextlib import suppress
from itertools import count

import ledger

PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload(["pytest", "ledger.api", "ledger.commands.games.faserip.awards"])


def award_in_turn(location, name, entries):
    with ledger.Book.open(location) as book:
        request = ledger.Award(names="ace", deeds=("1",))
        return [book.execute(request, by=name, why=str(index))["entry"] for index in range(entries)]


def spend_it_all(location, barrier):
    with ledger.Book.open(location) as book, suppress(ledger.Refusal):
        barrier.wait()
        book.execute(ledger.Spend(name="ace", amount=30))


def award_for_ever(location, name, reports):
    """Each entry pays two heroes, so that half of one would show."""
    with ledger.Book.open(location) as book:
        for index in count():
            receipt = book.execute(ledger.Award(names="ace,bolt", deeds=("1",)), request_id=f"{name}-{index}")
            reports.send((index, receipt["entry"], receipt["seal"]))


def create(location, barrier):
    barrier.wait()
    with suppress(ledger.Refusal):
        ledger.Book.create(location, "Race").close()
        return
    raise SystemExit(3)
