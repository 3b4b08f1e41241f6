"""What edits to a sheet store and say, and how names are found."""

import pytest

from ledger.aggregates.events.sheets import TraitEdited
from ledger.errors import Refusal
from ledger.names import match
from ledger.requests.add import Add
from ledger.requests.grant import Grant


@pytest.fixture
def ace(hero):
    hero('add Ace "Ex Gd Ty Gd Gd Gd Gd" --power Flight=Rm --talent Guns --resources Ty')
    return hero


@pytest.mark.parametrize(
    ("line", "text", "detail"),
    [
        ('add Pal "Gd Gd Gd Gd Ty Ty Ty"', "Pal joins the campaign.", "Health 40, Karma 18"),
        ('add Pal "4 4 4 4 4 4" --system icons', "Pal joins the campaign.", "Stamina 8, Determination 6"),
        ("grant ace talent:Bows", "Ace gains the talent Bows.", None),
        ("grant ace power:flight=In", "Ace's power Flight changes.", None),
        ("grant ace alias:Deuce", "Ace gains an alias.", None),
        ("remove ace talent:gu", "Ace loses the talent Guns.", None),
        ("describe ace '{motto} [old]' Onward", "Ace's {motto} [old] is noted.", None),
        ("rename ace Deuce", "Ace is now called Deuce.", None),
        ("retire ace", "Ace retires.", None),
        ("adjust ace f 30 --why gym", "Ace's Fighting is adjusted.", None),
        ("adjust ace max-health 50 --why gym", "Ace's maximum Health is adjusted.", None),
        ("adjust ace mental-health 5 --why shock", "Ace's Mental Health is adjusted.", None),
        ("adjust ace flight 40 --why gym", "Ace's Flight is adjusted.", None),
        (
            "equip ace Club --damage 8 --range 0 --material Gd --price Sh0",
            "Ace is equipped with Club.",
            "8 damage, range 0, material Good 10, price Shift 0",
        ),
        (
            "suit ace fit --shifts 0,1,0,-1",
            "Ace puts on a new battlesuit.",
            "Fighting +0 → Excellent 20, Agility +1 → Excellent 16, Strength +0 → Typical 6, "
            "Endurance -1 → Typical 5; Health 47 in it",
        ),
    ],
)
def test_an_edit_is_told_from_its_facts(ace, line, text, detail):
    (event,) = ace(line)["events"]
    assert (event["text"], event["detail"]) == (text, detail)


def test_the_event_says_which_alias_though_its_sentence_does_not(ace):
    events = ace.book.write(Grant(name="ace", traits=("alias:Deuce",))).events
    assert [each.facts for each in events if isinstance(each, TraitEdited)] == [
        {"kind": "alias", "name": "Deuce", "edit": "gained"}
    ]


@pytest.mark.parametrize("line", ["award ace,a 1", "progress ace,a", "luck ace,a"])
def test_a_name_given_twice_is_refused_in_reading_as_in_writing(ace, line):
    assert "Ace is named twice" in ace.refused(line)


@pytest.mark.parametrize("typed", ["Fligh", "Flihgt"])
def test_a_near_miss_is_kept_and_queried(hero, typed):
    (warning,) = hero(f'add Ace "Gd Gd Gd Gd Gd Gd Gd" --power {typed}=Gd')["warnings"]
    assert ("Was it Flight?" in warning, hero.sheet("ace")["powers"][0]["name"]) == (True, typed)


@pytest.mark.parametrize(
    ("typed", "given", "code", "message"),
    [
        ("gr", {}, "ambiguous-name", "'gr' could be green or grey. Type more of the name."),
        ("blue", {}, "unknown-name", "There is no color called 'blue'. Choose from green or grey."),
        ("blue", {"code": "unknown-color"}, "unknown-color", "There is no color called 'blue'."),
        ("{grean}", {}, "unknown-name", "There is no color called '{grean}'. Did you mean green?"),
    ],
)
def test_a_name_that_matches_nothing_or_too_much_has_a_code(typed, given, code, message):
    with pytest.raises(Refusal) as caught:
        match(typed, ("green", "grey"), "color", **given)
    assert (caught.value.code, str(caught.value), caught.value.facts["typed"]) == (code, message, typed)


def test_a_broken_rule_keeps_its_code_and_facts(hero):
    with pytest.raises(Refusal) as caught:
        hero.execute(Add(name="Ace", abilities="Gd Gd Gd Gd Gd Gd Huge"))
    assert (caught.value.code, caught.value.facts) == ("not-a-rank", {"typed": "Huge"})
