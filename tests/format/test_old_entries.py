"""Entries as format 1 decided them, where today's handlers would go about it another way."""

from ledger.aggregates.dice import Die
from ledger.aggregates.journal import Decision, Play
from ledger.aggregates.steps import Need, Set
from ledger.amending import decide_again

KESTREL = "character-2-1"


def decided(hero, command, dice=(), **request):
    decision = Decision(command=command, request=request, dice=dice)
    return decide_again(Play(99, decision, []), (99,), hero.book.store.load)


def test_a_rest_that_rolled_a_loan_s_payment_keeps_its_die(table):
    table("adjust kestrel resources Ex --why savings", "roll kestrel resources --vs Rm --loan Van")
    die = Die(sides=100, face=96, typed=True, slot="loan", of="Van", who=KESTREL)
    rest = decided(table, "rest", dice=(die,), span="30d")
    assert rest.decision.dice == (die,)
    [(owed, left)] = [event.changes["loan:Van"] for event in rest.events if "loan:Van" in event.changes]
    assert (owed["months"], left["months"]) == (30, 29)


def test_a_timed_condition_is_one_write_so_that_an_old_one_comes_out_the_same(table):
    began, *_ = decided(table, "condition", name="kestrel", condition="stunned", turns=2).events
    assert [step for step in began.steps if not isinstance(step, Need)] == [
        Set("set", "condition:stunned", 2)
    ]
