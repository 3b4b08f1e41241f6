"""A corrected campaign equals a second one that was played right the first time.

The second is worked out here from what was typed, with none of the code that corrects.
HISTORIES=2000 runs more of them, and SEED=N others.
"""

import os
from collections import Counter
from dataclasses import dataclass, field

import pytest
from hypothesis import given, note, seed, settings
from hypothesis import strategies as st

import ledger
from tests.engine.oracle import standing_history

HISTORIES = int(os.environ.get("HISTORIES", 150))
NAMES = ["Ace", "Bolt", "Crag"]

who = st.sampled_from(NAMES)
amount = st.sampled_from([5, 12, 30, 45, 100])
face = st.sampled_from([60, 5, 35, 80, 96, 100])


def move(kind, **fields):
    return st.tuples(st.just(kind), st.fixed_dictionaries(fields))


MOVES = st.one_of(
    move(ledger.Award, names=who, deeds=st.sampled_from([("100",), ("40",), ("-70",), ("-50%",), ("kill",)])),
    move(ledger.Spend, name=who, amount=amount),
    move(ledger.Hit, name=who, amount=amount),
    move(ledger.Heal, name=who, amount=amount),
    move(ledger.Roll, name=who, trait=st.just("reason"), karma=st.sampled_from([None, "yellow"])),
    move(ledger.Attack, name=who, target=who, using=st.sampled_from([None, "knife"])),
    move(ledger.Advance, name=who, trait=st.sampled_from(["fighting", "strength"])),
    move(ledger.Bank, name=who, amount=amount, purpose=st.just("ability")),
    move(ledger.GiveToPool, name=who, amount=amount),
    move(ledger.Condition, name=who, condition=st.just("stunned"), turns=st.just(2)),
    move(ledger.Next),
    move(ledger.Rest, span=st.just("1h"), let_die=st.just(True)),
)
# Counted back from the latest entry, and mostly not far, so that corrections pile up on one another.
back = st.sampled_from([0, 0, 1, 1, 2, 2, 3, 4, 6, 9])
CHANGES = st.one_of(
    st.fixed_dictionaries({"amount": amount}),
    st.fixed_dictionaries({"character": who}),
    st.fixed_dictionaries({"target": who}),
    st.fixed_dictionaries({"dice": st.tuples(face)}),
    st.fixed_dictionaries({"reason": st.sampled_from(["the ferry", "the bank"])}),
)
STEPS = st.one_of(
    st.tuples(st.just("play"), MOVES, st.integers(0, 20)),
    st.tuples(st.just("amend"), back, CHANGES),
    st.tuples(st.just("undo"), back),
    st.tuples(st.just("undo_a_correction"), back),
    st.tuples(st.just("redo")),
)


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
            elif what == "amount":
                fields |= {
                    ledger.Award: {"deeds": (str(value),)},
                    ledger.Attack: {"damage": value},
                    ledger.Roll: {"shift": value},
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

    def __init__(self, book):
        self.book, self.played, self.corrections = book, {}, {}

    def play(self, move, seed):
        kind, fields = move
        number = self.book.execute(kind(**fields), seed=seed)["entry"]
        self.played[number] = Typed(kind, fields, self.book.store.entry(number).decision.dice)

    def amend(self, back, changes):
        number = self._counting_back(self.played, back)
        if "dice" not in changes or self.played[number].kind in (ledger.Roll, ledger.Attack):
            self._correct(ledger.Amend(entry=number, **changes), Correction(set(), {number: changes}))

    def undo(self, back):
        self._undo(self._counting_back(self.played, back))

    def undo_a_correction(self, back):
        self._undo(self._counting_back(self.corrections, back))

    def redo(self):
        standing = [number for number, each in self._standing().items() if each.is_an_undo]
        self._correct(ledger.Redo(), Correction(set(standing[-1:])))

    def _undo(self, number):
        self._correct(ledger.Undo(entry=number), Correction({number}, is_an_undo=True))

    def _correct(self, request, meant):
        request = request.model_copy(update={"rework": True})
        try:
            receipt = self.book.execute(request)
        except ledger.Conflicts as refusal:
            meant.undoes |= {each.entry for each in refusal.conflicts}
            receipt = self.book.execute(request.model_copy(update={"cascade": True}))
        self.corrections[receipt["entry"]] = meant

    @staticmethod
    def _counting_back(numbers, back):
        if not numbers:
            raise ledger.Refusal("nothing-yet", "There is none yet.")
        return sorted(numbers)[-1 - back % len(numbers)]

    def _standing(self):
        standing = {}
        for number in sorted(self.corrections, reverse=True):
            if not any(number in later.undoes for later in standing.values()):
                standing[number] = self.corrections[number]
        return dict(sorted(standing.items()))

    def as_it_should_have_been(self):
        standing = self._standing().values()
        for number, typed in self.played.items():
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
        "pool": ledger.pool(book, "Team")["karma"],
    }


def columns(book):
    rolls = (getattr(event, "roll", None) for play in standing_history(book) for event in play.events)
    return [roll.rank for roll in rolls if roll]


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
    @given(
        st.lists(st.tuples(MOVES, st.integers(0, 20)), min_size=1, max_size=4), st.lists(STEPS, min_size=8)
    )
    def holds(opening, steps):
        table = Table(book)
        with book.batch(dry_run=True):
            for name, *given_to_it in [*(("play", *each) for each in opening), *steps]:
                try:
                    getattr(table, name)(*given_to_it)
                except ledger.Refusal as refusal:
                    note(f"{name} {given_to_it}: {refusal}")
            corrected, kept_columns = outcome(book), columns(book)
        with book.batch(dry_run=True):
            for typed in table.as_it_should_have_been():
                note(typed)
                book.execute(typed.kind(**typed.fields), dice=typed.dice, why=typed.why)
            played_right, right_columns = outcome(book), columns(book)
        # An old roll keeps its column when a rank is corrected, so such a pair is not comparable.
        if all(kept == right for kept, right in zip(kept_columns, right_columns, strict=False)):
            assert corrected == played_right
            tally["compared"] += 1
            tally["corrections"] += len(table.corrections)

    holds()
    print(tally)
    assert tally["compared"] > 0.9 * HISTORIES
    assert tally["corrections"] > 2 * HISTORIES
