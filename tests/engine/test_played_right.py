"""A corrected campaign equals a second one that was played right the first time.

The second is worked out here from what was typed, with none of the code that corrects.
HISTORIES=2000 runs more of them, and SEED=N others.
"""

import os
from collections import Counter
from dataclasses import dataclass, field
from random import Random

import pytest
from hypothesis import given, note, seed, settings
from hypothesis import strategies as st

import ledger

HISTORIES = int(os.environ.get("HISTORIES", 120))
NAMES = ["Ace", "Bolt", "Crag"]

AMOUNTS, RANKS = [5, 12, 30, 45, 100], ["6", "20", "50"]
MOVES = [
    (ledger.Award, {"names": NAMES, "deeds": [("100",), ("40",), ("-70",), ("-50%",), ("kill",)]}),
    (ledger.Spend, {"name": NAMES, "amount": AMOUNTS}),
    (ledger.Hit, {"name": NAMES, "amount": AMOUNTS}),
    (ledger.Heal, {"name": NAMES, "amount": AMOUNTS}),
    (ledger.Roll, {"name": NAMES, "trait": ["reason", "fighting"], "karma": [None, "yellow"]}),
    *[(ledger.Attack, {"name": NAMES, "target": NAMES, "using": [None, "knife"]})] * 2,
    (ledger.Advance, {"name": NAMES, "trait": ["fighting", "strength"]}),
    (ledger.Bank, {"name": NAMES, "amount": AMOUNTS, "purpose": ["ability"]}),
    (ledger.GiveToPool, {"name": NAMES, "amount": AMOUNTS}),
    (ledger.Condition, {"name": NAMES, "condition": ["stunned"], "turns": [2]}),
    (ledger.Adjust, {"name": NAMES, "field": ["fighting", "reason", "endurance"], "value": RANKS}),
    (ledger.Grant, {"name": NAMES, "traits": [("power:Body Armor=Ty",)]}),
    (ledger.Defend, {"name": NAMES, "kind": ["dodge", "block"]}),
    (ledger.Check, {"name": NAMES}),
    (ledger.Next, {}),
    (ledger.Rest, {"span": ["1h"], "let_die": [True]}),
]
CHANGES = {
    "amount": AMOUNTS,
    "character": NAMES,
    "target": NAMES,
    "dice": [(60,), (5,), (35,), (80,), (96,), (100,)],
    "reason": ["the ferry", "the bank"],
    "shift": [-3, 2],
    "trait": ["fighting", "psyche"],
    "using": [None, "club"],
}
STEPS = [*["play"] * 4, "play_late", "amend", "amend", "undo", "undo_a_range", "undo_a_correction", "redo"]
# Counted back from the latest entry, and mostly not far, so that corrections pile up on one another.
BACK = [0, 0, 1, 1, 2, 2, 3, 4, 6, 9]


@dataclass
class Typed:
    """An entry as the Judge thinks of it."""

    kind: type
    fields: dict
    dice: tuple
    why: str | None = None

    def amended(self, changes):
        fields, dice, why = dict(self.fields), self.dice, self.why
        for what, value in changes.items():
            if what == "dice":
                dice = value
            elif what == "reason":
                why = value
            elif what in ("shift", "trait", "using"):
                fields[what] = value
            elif what == "amount":
                fields |= {
                    ledger.Award: {"deeds": (str(value),)},
                    ledger.Attack: {"damage": value},
                    **{kind: {"shift": value} for kind in (ledger.Roll, ledger.Defend, ledger.Check)},
                    ledger.Adjust: {"value": str(value)},
                    ledger.Advance: {"to": value},
                    ledger.Condition: {"turns": value},
                }.get(self.kind, {"amount": value})
            else:
                fields["target" if what == "target" else "names" if "names" in fields else "name"] = value
        return Typed(self.kind, fields, dice, why)


@dataclass
class Correction:
    undoes: set
    amends: dict = field(default_factory=dict)
    is_an_undo: bool = False


class Table:
    """Types at the real ledger, and keeps its own list of what it meant."""

    def __init__(self, book, tally):
        self.book, self.tally = book, tally
        self.played, self.places, self.corrections = {}, {}, {}

    def play(self, chance, after=None):
        kind, choices = chance.choice(MOVES)
        fields = {name: chance.choice(values) for name, values in choices.items()}
        given = {"seed": chance.randrange(1000), "why": "on paper" if kind is ledger.Adjust else None}
        if after:
            number = self._correct(kind(**fields), Correction(set()), after=after, **given)
        else:
            number = self._execute(kind(**fields), **given)
        self.played[number] = Typed(kind, fields, self.book.store.entry(number).decision.dice, given["why"])
        self.places[number] = (*self.places.get(after, ()), number)

    def play_late(self, chance):
        self.play(chance, after=self._counting_back(self.played, chance))
        self.tally["late entries"] += 1

    def amend(self, chance):
        what = chance.choice(list(CHANGES))
        value, is_for_rolls = chance.choice(CHANGES[what]), what not in ("amount", "character", "reason")
        rolls = [number for number, each in self.played.items() if each.kind in (ledger.Roll, ledger.Attack)]
        number = self._counting_back(rolls if is_for_rolls else self.played, chance)
        change = (
            {what: value} if what in ledger.Amend.model_fields else {"changes": [f"{what}={value or ''}"]}
        )
        self._correct(ledger.Amend(entry=number, **change), Correction(set(), {number: {what: value}}))

    def undo(self, chance):
        self._undo(self._counting_back(self.played, chance))

    def undo_a_range(self, chance):
        first = self._counting_back(self.played, chance)
        last = min(first + chance.randint(1, 3), self.book.store.head().number)
        meant = Correction(set(range(first, last + 1)), is_an_undo=True)
        self._correct(ledger.Undo(entry=f"{first}-{last}"), meant)
        self.tally["ranges"] += 1

    def undo_a_correction(self, chance):
        self._undo(self._counting_back(self.corrections, chance))
        self.tally["corrections undone"] += 1

    def redo(self, _):
        standing = [number for number, each in self._standing().items() if each.is_an_undo]
        self._correct(ledger.Redo(), Correction(set(standing[-1:])))

    def _execute(self, request, **given):
        note(f"{request!r} {given}")
        return self.book.execute(request, **given)["entry"]

    def _undo(self, number):
        self._correct(ledger.Undo(entry=number), Correction({number}, is_an_undo=True))

    def _correct(self, request, meant, **given):
        try:
            number = self._execute(request, **given)
        except ledger.Conflicts as stop:
            first, before = stop.conflicts[0].entry, self._story()
            number = self._settle(request, meant, given)
            self.tally["stopped"] += 1
            if first in before and before[first] == self._story().get(first):
                note(f"Needless: {stop}")
                self.tally["needlessly"] += 1
        self.tally["corrections"] += 1
        self.corrections[number] = meant
        return number

    def _settle(self, request, meant, given):
        try:
            return self._execute(request, rework=True, **given)
        except ledger.Conflicts as stop:
            meant.undoes |= {each.entry for each in stop.conflicts}
            return self._execute(request, rework=True, cascade=True, **given)

    def _story(self):
        """By entry, what a reader is told that it did."""

        def moved(change):
            before, after = change["before"], change["after"]
            return change["field"], after - before if type(before) is type(after) is int else after

        return {
            entry["entry"]: [(event["text"], *map(moved, event["changes"])) for event in entry["events"]]
            for entry in ledger.replay(self.book)["entries"]
        }

    @staticmethod
    def _counting_back(numbers, chance):
        if not numbers:
            raise ledger.Refusal("nothing-yet", "There is none yet.")
        return sorted(numbers)[-1 - chance.choice(BACK) % len(numbers)]

    def _standing(self):
        standing = {}
        for number in sorted(self.corrections, reverse=True):
            if not any(number in later.undoes for later in standing.values()):
                standing[number] = self.corrections[number]
        return dict(sorted(standing.items()))

    def as_it_should_have_been(self):
        standing = self._standing().values()
        for number in sorted(self.played, key=self.places.get):
            typed = self.played[number]
            if not any(number in each.undoes for each in standing):
                for each in standing:
                    typed = typed.amended(each.amends.get(number, {}))
                yield typed


def outcome(book):
    sheets = ledger.roster(book)["characters"]
    statements = [ledger.statement(book, name, corrected=True)["lines"] for name in NAMES]
    return {
        "sheets": [{**sheet, "conditions": sorted(sheet["conditions"])} for sheet in sheets],
        "karma": [[(line["amount"], line["balance"], line["why"]) for line in lines] for lines in statements],
        "story": [entry["text"] for entry in ledger.replay(book)["entries"]],
        "pool": ledger.pool(book, "Team")["karma"],
    }


@pytest.fixture
def book(hero):
    hero(
        'add Ace "Ex Rm 19 Gd Ex Rm Gd" --karma 300',
        'add Bolt "15 Ex Gd Ex Gd Gd Ty" --karma 90',
        'add Crag "Rm Ty In Rm Pr Ty Ty" --power "Body Armor=Gd"',
        "pool form Team ace,bolt",
        "roster",
    )
    with ledger.Book.open(hero.location) as opened:
        yield opened


def test_a_corrected_campaign_equals_one_played_right(book):
    tally = Counter()

    @seed(int(os.environ.get("SEED", 0)))
    @settings(max_examples=HISTORIES)
    # Hypothesis favors what it has tried before. Even chances find more, so each step is only a seed.
    @given(st.lists(st.integers(0, 2**32), min_size=14, max_size=20, unique=True))
    def holds(steps):
        table = Table(book, tally)
        with book.batch(dry_run=True):
            for count, chance in enumerate(map(Random, steps)):
                try:
                    getattr(table, chance.choice(STEPS) if count > 3 else "play")(chance)
                except ledger.Refusal as refusal:
                    note(f"Refused: {refusal}")
            corrected = outcome(book)
        with book.batch(dry_run=True):
            for typed in table.as_it_should_have_been():
                note(typed)
                book.execute(typed.kind(**typed.fields), dice=typed.dice, why=typed.why)
            assert corrected == outcome(book)
        tally["histories"] += 1
        assert not tally.pop("needlessly", 0)

    holds()
    print(tally)
    assert min(tally["late entries"], tally["ranges"]) > HISTORIES / 2
    assert tally["stopped"]
    assert tally["corrections"] > 2 * HISTORIES
