"""Sentences are made when an event is read, and nothing else depends on them."""

import json
import re
from importlib import import_module
from string import Formatter

import pytest

from ledger.aggregates import slots
from ledger.aggregates.events.story import NoteTaken
from ledger.aggregates.registry import SUBJECTS
from ledger.errors import Refusal
from ledger.reports import wording
from ledger.reports.wording.phrases import Sentence, fill
from tests.conftest import Hero

MODULES = [import_module(f"ledger.reports.wording.{subject}") for subject in SUBJECTS]
SENTENCES = {kind: sentence for module in MODULES for kind, sentence in module.SENTENCES.items()}


def reword_everything(monkeypatch):
    for module in MODULES:
        for table in (module.SENTENCES, getattr(module, "WARNINGS", {})):
            for key in table:
                monkeypatch.setitem(table, key, "Blah.")
    for slot in slots.LABELS:
        monkeypatch.setitem(slots.LABELS, slot, "blah")
    monkeypatch.setattr(Refusal, "__str__", lambda _: "Blah.")
    wording.sentence_for.cache_clear()


def correct_each_entry(hero):
    """How each correction ends, and every byte that they store but times and seals."""
    endings = []
    for number in range(2, hero.book.store.head().number + 1, 3):
        for line in ("undo {}", "amend {} --amount 12 --rework", "undo {} --rework --cascade"):
            endings.append(code := hero.run(line.format(number)).code)
            if not code:
                hero(f"undo {hero.book.store.head().number}")
    return endings, stored(hero)


def stored(hero):
    rows = hero.book.store.backend.sql("SELECT topic, state FROM stored_events ORDER BY rowid")
    return [(topic, {**json.loads(state), "at": None, "seal": None}) for topic, state in rows]


@pytest.fixture
def demos(hero):
    both = Hero("one.db"), Hero("other.db")
    with both[0].host, both[1].host:
        yield both
    wording.sentence_for.cache_clear()


def test_corrections_come_out_the_same_when_every_sentence_is_reworded(demos, monkeypatch):
    plain, reworded = demos
    plain("demo")
    reworded("demo")
    expected = correct_each_entry(plain)
    reword_everything(monkeypatch)
    assert {each["text"].split()[0] for each in reworded("replay")["entries"]} <= {"Blah.", "Each"}
    assert correct_each_entry(reworded) == expected
    assert {0, 1} <= set(expected[0])


def test_what_is_stored_owes_nothing_to_the_wording(demos, monkeypatch):
    plain, reworded = demos
    overruled = (
        "add Ace 'Gd Gd Gd Gd Gd Gd Gd'",
        "condition ace stunned",
        "roll ace agility --dice 50 --why grit",
    )
    plain("demo", *overruled)
    reword_everything(monkeypatch)
    assert reworded("demo", *overruled)["warnings"] == ["Blah."]
    assert stored(reworded) == stored(plain)


@pytest.mark.parametrize("kind", SENTENCES, ids=lambda kind: kind.__name__)
def test_a_template_names_only_its_event_s_facts(kind):
    sentence = SENTENCES[kind]
    for phrase in sentence if isinstance(sentence, Sentence) else [sentence]:
        for _, place, _, _ in Formatter().parse(phrase) if isinstance(phrase, str) else ():
            fact = re.match(r"\w*", place or "who")[0]
            assert fact in ("who", *kind.model_fields) or hasattr(kind, fact)


def test_a_bracketed_part_needs_all_its_facts():
    template = "{hero:name} flies[ {areas:#area}][ to {places:and}]."
    assert fill(template, {"hero": "ace", "areas": 1, "places": ()}, str.title) == "Ace flies 1 area."
    assert fill(template, {"hero": "ace", "areas": 0, "places": "AB"}, str.title) == "Ace flies to A and B."


def test_typed_text_is_never_read_as_a_template():
    typed = "{who} [{note.__class__}] {0}"
    assert wording.words(NoteTaken(note=typed), str).text == typed
