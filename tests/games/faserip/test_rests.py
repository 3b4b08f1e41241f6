"""What a rest ends, and what it will not do unasked."""

import pytest

from ledger.games.shared import conditions

DYING = "hit ace 40 --dice 1,9"


@pytest.mark.parametrize("hold", ["attack brick ace --type grappling --dice 99", "condition ace locked"])
def test_a_hold_ends_with_a_rest_and_not_with_a_turn(hero, hold):
    hero(hold, "next", "next")
    assert len(hero.sheet("ace")["conditions"]) == 1
    hero("rest 1m")
    assert hero.sheet("ace")["conditions"] == []


def test_a_rest_finds_a_hold_and_a_pending_check_that_format_1_did_not_list(hero, monkeypatch):
    hero('add Iris "5 4 6 3 4 5" --system icons --power Invulnerability=7')
    hero('add Kiln "5 3 7 2 2 4" --system icons --npc')
    with monkeypatch.context() as format_1:
        format_1.setattr(conditions, "mend", lambda draft, hero: None)
        hero("attack brick ace --type grappling --dice 99", "attack kiln iris --dice 1,6", "next")
    assert (hero.sheet("ace")["conditions"], len(hero.sheet("iris")["pending"])) == (["held"], 1)
    hero("rest 1m")
    assert (hero.sheet("ace")["conditions"], hero.sheet("iris")["pending"]) == ([], [])


def test_a_rest_names_all_who_would_die(hero):
    hero(DYING, "hit brick 200 --dice 1,9")
    assert "Ace and Brick would die" in (refusal := hero.refused("rest 10m"))
    assert "--let-die" in refusal
    hero("rest 1t", "rest 10m --let-die", "rest 1d")
    assert hero.sheet("ace")["conditions"] == ["dead"]


def test_a_correction_that_makes_a_rest_fatal_can_be_reworked(hero):
    hero(DYING)
    aid = hero("aid ace --dice 1")["entry"]
    hero("rest 10m")
    assert "--rework`" in hero.refused(f"undo {aid}")
    hero(f"undo {aid} --rework")
    assert hero.sheet("ace")["conditions"] == ["dead"]
