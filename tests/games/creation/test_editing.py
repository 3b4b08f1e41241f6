"""Traits, aliases, gear and battlesuits, changed after a character is made."""

import pytest


@pytest.fixture
def ace(hero):
    hero("add Ace 'Rm Gd Ty Ex Gd Gd Gd' --power Wall-Crawling=Gd --talent Guns")
    return hero


def test_a_power_is_added_changed_and_removed(ace):
    ace("grant ace power:flight=Rm --source equip --limitation 'Only by day'")
    ace("grant ace power:FLIGHT=41")
    flight = ace.sheet("ace")["powers"][1]
    assert (flight["name"], flight["number"]) == ("Flight", 41)
    assert (flight["source"], flight["limitation"]) == ("equipment", "Only by day")
    ace(["grant", "ace", "power:fl", "--limitation", ""])
    assert ace.sheet("ace")["powers"][1]["limitation"] is None
    ace("remove ace power:fl", "grant ace power:Flight=6")
    assert (ace.sheet("ace")["powers"][1]["source"], ace.sheet("ace")["karma"]["current"]) == (None, 30)


def test_the_start_of_a_name_is_a_new_trait_with_a_warning(ace):
    assert "beside Wall-Crawling" in ace("grant ace power:Wall=Rm")["warnings"][0]


def test_a_hi_tech_heros_new_power_is_equipment(hero):
    hero("add Gear 'Ty Ty Ty Ty Ty Ty Ty' --origin hi-tech", "grant gear power:Flight=Gd")
    assert hero.sheet("gear")["powers"][0]["source"] == "equipment"


def test_an_alias_finds_its_character_and_takes_its_name(ace):
    ace("grant ace 'alias:Jo Marsh'")
    assert ace.sheet("jo")["name"] == "Ace"
    assert "already" in ace.refused("add 'jo marsh' 'Ty Ty Ty Ty Ty Ty Ty'")
    ace("remove ace alias:jo")
    assert "no character" in ace.refused("sheet jo")


def test_each_game_has_its_own_kinds_and_levels(hero):
    hero("add N 'Ty Ty Ty Ty Ty Ty Ty' --system uh", "add I '3 3 3 3 3 3' --system icons")
    hero(
        "grant N quirk:Lucky=2 flaw:Vain talent:Guns=3",
        "grant I specialty:Science=2 'quality:E=mc2' power:Blast=7",
    )
    assert hero.sheet("N")["quirks"] == [{"name": "Lucky", "level": 2}]
    assert (hero.sheet("I")["qualities"], hero.sheet("I")["powers"][0]["level"]) == (["E=mc2"], 7)
    assert "no such thing as a talent" in hero.refused("grant I talent:Guns")
    assert "levels run from 1 to 10" in hero.refused("grant I power:Blast=11")
    hero("remove I 'quality:E=mc2'")
    assert hero.sheet("I")["qualities"] == []


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("grant ace Flight=Rm", "needs its kind first"),
        ("grant ace power:Flight", "needs its rank"),
        ("grant ace power:Flight=Huge", "not a rank"),
        ("grant ace talent:guns", "already"),
        ("grant ace talent:Bows=2", "no levels"),
        ("grant ace talent:", "can't be blank"),
        ("grant ace talent:Bows --source inborn", "belongs to a power"),
        ("grant ace alias:ace", "already a character"),
        ("remove ace talent:Pilot", "Ace has Guns"),
        ("equip ace Zapper --type shooting", "--damage"),
        ("equip ace Zapper --damage 5 --type tickling", "no attack"),
        ("suit ace on", "no battlesuit"),
        ("suit ace fit --shifts 1,2", "a shift each"),
        ("suit ace fit --dice 50", "no d100 for"),
    ],
)
def test_refusals(ace, line, reason):
    assert reason in ace.refused(line)


def test_a_listed_weapon_brings_its_figures_and_can_be_changed(ace):
    ace("equip ace 'hunting rifle'", "equip ace 'Hunting Rifle' --damage 15 --note 'Heavy loads'")
    (rifle,) = ace.sheet("ace")["equipment"]
    assert (rifle["name"], rifle["price"], rifle["range"]) == ("Hunting Rifle", 10, 10)
    assert (rifle["damage"], rifle["note"]) == (15, "Heavy loads")
    ace("remove ace equipment:hunt")
    assert ace.sheet("ace")["equipment"] == []


def test_a_suit_shifts_abilities_and_health_while_it_is_worn(ace):
    ace("suit ace fit --shifts -1,0,2,9")
    sheet = ace.sheet("ace")
    assert [ability["number"] for ability in sheet["abilities"].values()][:4] == [16, 10, 16, 63]
    assert sheet["health"] == {"current": 105, "max": 105}
    assert "on already" in ace.refused("suit ace on")
    ace("adjust ace health 95 --why wounded", "suit ace off")
    assert ace.sheet("ace")["health"] == {"current": 56, "max": 66}
    ace("suit ace on", "suit ace scrap")
    assert (ace.sheet("ace")["health"]["max"], ace.sheet("ace")["suit"]) == (66, {})


def test_changing_clothes_neither_knocks_out_nor_heals(ace):
    ace("suit ace fit --shifts -1,0,2,9", "adjust ace health 5 --why wounded", "suit ace off")
    assert ace.sheet("ace")["health"]["current"] == 1
    ace("suit ace on")
    assert ace.sheet("ace")["health"]["current"] == 5


def test_a_suits_armor_protects_only_while_it_is_worn(ace):
    ace("grant ace 'power:Body Armor=10' --source equipment", "suit ace fit --shifts 0,0,0,0", "hit ace 12")
    assert ace.sheet("ace")["health"]["current"] == 64
    ace("suit ace off", "hit ace 12")
    assert ace.sheet("ace")["health"]["current"] == 52
