"""The second promise: what a release stored opens, whole, in every later one.

Nothing in the folder `1` is ever regenerated. A new type adds its shape to `shapes.json`. It, or a new
command, gets a sample in a folder of its own.
"""

import json
import shutil
from pathlib import Path

import pytest

import ledger
from ledger import requests

HERE = Path(__file__).parent
EXPECTED = json.loads((HERE / "1" / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture(params=["campaign.db", "campaign.jsonl"])
def hero(hero, request):
    Path(hero.location).unlink()
    if request.param.endswith(".db"):
        shutil.copy(HERE / "1" / request.param, hero.location)
    else:
        ledger.restore(HERE / "1" / request.param, hero.location)
    return hero


def only(keys_of, found):
    """`found`, without any keys that a later release has added."""
    if isinstance(keys_of, dict) and isinstance(found, dict):
        return {key: only(value, found[key]) for key, value in keys_of.items()}
    if isinstance(keys_of, list) and isinstance(found, list) and len(keys_of) == len(found):
        return [only(*pair) for pair in zip(keys_of, found, strict=True)]
    return found


def test_the_sample_gives_its_seal_sheets_and_statements(hero):
    assert hero(f"verify --against {EXPECTED['seal']}")["sealed_at"] == EXPECTED["entries"]
    for line, expected in EXPECTED["reports"].items():
        assert only(expected, hero(line)) == expected, line


def test_the_sample_s_first_hero_adds_up_by_the_rules(hero):
    # 30 to start, 300 amended to 250, 25 on a roll, a mistake undone, 20 pooled, 100 banked, half lost.
    assert [line["amount"] for line in hero("karma ace --corrected")["lines"]] == [
        30,
        250,
        -25,
        -20,
        -100,
        -67,
    ]


def test_the_sample_holds_what_it_lists_and_each_request_still_reads(hero):
    booked = list(hero.book.store.read(1, EXPECTED["entries"]))
    stored = hero.book.store.backend.sql("SELECT DISTINCT topic FROM stored_events")
    assert {topic for (topic,) in stored} == set(EXPECTED["topics"])
    decisions = [entry.decision for entry, _ in booked if not entry.revisions]
    assert {each.command for each in decisions} == set(EXPECTED["commands"])
    for decision in decisions:
        requests.find(decision.command).model_validate(decision.request)


def test_play_goes_on_from_the_sample(hero):
    hero("check bolt --dice 99", "attack crag bolt --with handgun --dice 1", "generate Later --auto --seed 1")
    hero("rest 30d", "undo 7 --rework --cascade")
    assert (hero.sheet("later")["generation"], hero("verify")["ok"]) == ("complete", True)
