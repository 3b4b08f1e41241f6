"""What Karma's events hold, and how they are told."""

import pytest

from ledger.aggregates.events.karma import Deed, KarmaAwarded, KarmaMoved, KarmaSpent, TraitAdvanced
from ledger.aggregates.format_1 import upcast
from ledger.reports.wording import words

POOL = ('add Mate "Gd Gd Gd Gd Gd Gd Gd" --karma 31', "pool form Team ace,mate", "pool give mate 31")
NAMES = {"character:1": "Gloom", "character:2": "Ace"}


def told(receipt):
    return [
        " | ".join(filter(None, (each["text"], each["detail"]))) for each in receipt["events"] if each["text"]
    ]


@pytest.mark.parametrize(
    ("lines", "sentences"),
    [
        (
            ["award ace rescue=2 foe=brick"],
            ["Ace earns 90 Karma for a rescue (x2) and defeating Brick. | 40 + 50"],
        ),
        (["award ace foe=40"], ["Ace earns 40 Karma for defeating a foe."]),
        (["award ace -10%"], ["Ace loses 10% of their Karma."]),
        (
            [*POOL, "award ace kill"],
            ["Ace loses all their Karma for a death.", "Team loses all their Karma through Ace."],
        ),
        (
            [*POOL, "award mate property"],
            ["Mate loses 5 Karma for wrecked property.", "Team bears the rest of Mate's loss."],
        ),
        ([*POOL, "spend mate 5 --on '[a] {bus}'"], ["Mate spends 5 of Team's Karma on [a] {bus}."]),
        (POOL, ["Mate gives 31 Karma to Team.", "Team has it from Mate."]),
        ([*POOL, "pool leave ace"], ["Ace leaves Team with 15 Karma.", "Team pays Ace's share."]),
        (["bank ace 50 --for power"], ["Ace banks 50 Karma toward power advancement."]),
        (["advance ace fighting"], ["Ace raises Fighting for 100 Karma."]),
        (["popularity ace -3"], ["Ace's Popularity falls."]),
        (
            ["roll ace resources --vs Rm --loan Van"],
            ["Ace takes out a loan for Van. | 30 monthly FEATs against Good"],
        ),
    ],
)
def test_sentences(hero, lines, sentences):
    assert told(hero(*lines)) == sentences


def test_a_foe_keeps_the_name_that_they_had_at_the_award(hero):
    hero("award ace foe=brick", "rename brick Rubble")
    assert hero("log")["entries"][-2]["text"].endswith("defeating Brick.")


def test_a_foe_can_be_told_without_their_name_or_rank():
    deeds = (Deed(deed="foe", foes=("character:1",)),)
    award = KarmaAwarded(
        stream="character:2", amount=95, parts=(20, 75), deeds=deeds, labels={"foe": "beating"}
    )
    disguised = {**NAMES, "character:1": "someone"}
    assert words(award, disguised.get, sees_sheet=False) == ("Ace earns Karma for beating someone.", None)


@pytest.mark.parametrize(
    ("event", "glimpse"),
    [
        (KarmaSpent(amount=35, use="roll"), "Gloom spends Karma on the roll."),
        (
            KarmaMoved(amount=-35, move="banked", purpose="power"),
            "Gloom banks Karma toward power advancement.",
        ),
        (TraitAdvanced(kind="power", trait="Flight", old=30, new=31, price=600), "Gloom raises Flight."),
    ],
)
def test_a_glimpse_has_no_numbers(event, glimpse):
    assert (
        words(event.model_copy(update={"stream": "character:1"}), NAMES.get, sees_sheet=False).text == glimpse
    )


def test_an_award_of_format_1_keeps_its_deeds():
    _, state = upcast("karma.awarded.v1", {"text": "Ace earns 20 Karma.", "amount": 20, "deeds": ["rescue"]})
    assert KarmaAwarded.model_validate(state).deeds == (Deed(deed="rescue"),)
