"""What a blow and its aftermath store, and what is made of that for the Judge and for players."""

from typing import get_args

import pytest

from ledger.aggregates.events import health
from ledger.aggregates.events.health import Layer
from ledger.reports.wording import words


def stored(hero, line, kind):
    number = hero(line)["entry"]
    [(_, events)] = hero.book.store.read(number, number)
    return next(event for event in events if isinstance(event, kind))


def said(event, **viewer):
    return words(event, lambda stream: "Brick", **viewer)


def test_a_damage_event_says_what_stopped_how_much(hero):
    hero("grant brick 'power:Body Armor=Ex'", "grant brick 'power:Resistance to Fire=Gd'")
    hit = stored(hero, "hit brick 45 --element fire", health.DamageTaken)
    assert (hit.amount, hit.absorbed) == (15, 30)
    assert hit.layers == (
        Layer(by="armor", points=20, power="Body Armor"),
        Layer(by="resistance", points=10, power="Resistance to Fire"),
    )
    assert said(hit) == ("Brick takes 15 damage.", "45 less 20 Body Armor, 10 Resistance to Fire")
    assert said(hit, sees_sheet=False) == ("Brick takes damage.", None)


def test_a_projected_field_is_stored_by_its_owner_and_not_by_their_name(hero):
    hero("grant brick 'power:Force Field=Am'")
    hit = stored(hero, "hit ace 20 --type energy --shielded-by brick", health.DamageTaken)
    assert hit.layers == (Layer(by="field", points=50, projector="character-3-1"),)
    assert b"Brick" not in hit.to_json()


@pytest.mark.parametrize(
    "event",
    [
        *(health.DamageHealed(amount=7, how=how) for how in get_args(health.Healing)),
        health.StaminaLost(amount=7, kind="physical"),
        health.TimeOutRolled(turns=7),
        health.DeathNeared(stage="coma", turns=70),
        health.RanksChanged(ability="endurance", how="winded", number=7, turns=7),
    ],
)
def test_a_glimpse_gives_away_no_number(event):
    text, detail = said(event, sees_sheet=False)
    assert text.startswith("Brick")
    assert "7" not in text
    assert detail is None


def test_an_objection_asks_for_a_reason_and_then_is_kept_as_a_warning(hero):
    hero("condition ace stunned")
    line = "attack ace brick --dice 1"
    assert "Ace is stunned and can't act. To overrule that, give a reason with --why." in hero.refused(line)
    receipt = hero(f"{line} --why 'shakes it off'")
    assert receipt["warnings"] == ["Ace is stunned and can't act. The Judge overrules that."]
    assert [(each["code"], each["facts"]["rule"]) for each in receipt["cautions"]] == [
        ("overruled", "cannot-act")
    ]
    assert "Ace" not in str(receipt["cautions"])
