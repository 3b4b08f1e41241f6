from pathlib import Path

import pytest

from ledger.aggregates.dice import Die
from ledger.aggregates.journal import Decision, Play
from ledger.amending import decide_again
from rules.marvel.power_book import power_book

HEADER = "power,kind,roll,column,amount,range,applies_to,save,condition,duration\n"


@pytest.mark.parametrize(
    ("name", "power", "subject"),
    [
        ("BODY ARMOUR", "Body Armor", ""),
        ("Body Transformation(Self)", "Body Transformation - Self", ""),
        ("Resist:Physical", "Resistance", "Physical"),
        ("Fire Resistance", "Resistance", "Fire"),
        ("Force Field vs. Energy", "Force Field Generation", "vs. Energy"),
        ("Wrist Rig (Ensnaring Missile)", "Ensnaring Missile", ""),
        ("Mind Control*", "Mind Control", ""),
        ("Optic Blast", "Energy Generation", "force"),
    ],
)
def test_people_s_own_names(name, power, subject):
    assert power_book().meaning_of(name) == (power, subject)


@pytest.mark.parametrize(
    "name", ["Chrono Lasso", "Armor Piercing", "Mental Invisibility", "Weather Sense", "*"]
)
def test_a_name_that_only_shares_a_word_is_not_guessed_at(name):
    assert power_book().meaning_of(name) is None


def test_no_power_is_taken_for_a_punch(hero, cast):
    cast.add("Ace", "Regeneration=Rm", "Chrono Lasso=In", "Telekinesis=Gd")
    cast.add("Thug")
    assert "no weapon" in hero.refused("attack ace thug --with regen")
    assert "--acts-as" in hero.refused("attack ace thug --with chrono --damage 5")
    assert "only as Bolt" in hero.refused("attack ace thug --with tele")
    hero("grant ace power:Chrono --acts-as ensnaring", "attack ace thug --with chrono --dice 50")
    assert cast.conditions("thug") == {"held": 0}


def test_the_sheet_says_what_a_power_does_and_whether_it_is_on(hero, cast):
    cast.add("Ace", "Force Field=Rm", "Phasing=Gd", "Fire Generation=In", "Knitting=Gd")
    field, phasing, fire, unknown = hero.sheet("ace")["powers"]
    assert (field["active"], phasing["active"]) == (True, False)
    assert "40 energy damage (fire), range 10" in fire["effect"]
    assert (unknown["automated"], unknown["effect"]) == (False, "recorded only")
    hero("use ace force --off", "hit ace 5")
    assert (cast.power("ace")["active"], cast.health("ace")) == (False, 35)
    assert "Force Field: Remarkable 30, off" in hero.text("sheet ace")


def test_phasing_lasts_a_breath_and_stops_all_but_the_mind(hero, cast):
    cast.add("Ghost", "Phasing=Gd", endurance=3)
    cast.add("Foe", "Mind Control=Am", "Ensnaring Missile=Am")
    hero(
        "use ghost phasing",
        "hit ghost 20",
        "hit ghost 2 --element magic",
        "use foe ensnaring ghost --dice 90",
    )
    assert (cast.health("ghost"), cast.conditions("ghost")) == (31, {})
    assert "can't touch" in hero.refused("attack ghost foe")
    hero("use foe mind ghost", "next", "next")
    assert (cast.power("ghost")["active"], cast.conditions("ghost")) == (True, {"controlled": 0})
    hero("next")
    assert not cast.power("ghost")["active"]
    hero("use foe mind --off")
    assert cast.conditions("ghost") == {}


def test_a_save_and_its_duration_wait_for_their_dice(hero, cast):
    cast.add("Flash", "Light Manipulation=Gd")
    cast.add("Mark", fighting="Am", flags="--karma 100")
    hero("use flash light mark --dice 50")
    assert hero.sheet("mark")["pending"] == ["save"]
    assert hero("check mark --karma yellow --dice 60 --dry-run")["rolls"][0]["success"]
    hero("check mark --dice 60", "check mark --dice 2")
    assert cast.conditions("mark") == {"blinded": 2}
    assert cast.rolls("attack mark flash --dice 1", "rank") == ["Good"]
    hero("next", "next")
    assert cast.conditions("mark") == {}


def test_a_nullifier_holds_while_its_user_concentrates(hero, cast):
    cast.add("Null", "Nullifier Missile=Ex")
    cast.add("Tank", "Body Armor=Rm")
    hero("use null null tank --dice 50,10", "hit tank 5", "next --dice 10")
    assert (cast.health("tank"), cast.conditions("tank")) == (35, {"nullified": 0})
    hero("hit null 40 --dice 99,5")
    assert cast.conditions("tank") == {}


def test_a_nullifying_power_stops_its_user_s_other_powers_too(hero, cast):
    cast.add("Null", "Nullifying Power=Am", "Flight=Gd")
    cast.add("Tank")
    hero("use null null tank --dice 4")
    assert cast.conditions("null") == cast.conditions("tank") == {"nullified": 4}
    assert [each["active"] for each in hero.sheet("null")["powers"]] == [True, False]


def test_the_controlled_spend_no_karma_and_the_possessed_their_possessor_s(hero, cast):
    cast.add("Sway", "Mind Control=Am", "Possession=Am", flags="--karma 100")
    cast.add("Mark")
    hero("use sway mind mark")
    assert "mortal danger" in hero.refused("roll mark agility --karma green")
    hero("use sway mind --off", "use sway poss mark", "roll mark agility --karma green --dice 40")
    assert (cast.karma("mark"), cast.karma("sway")) == (30, 100 - 10 - 10)


def test_a_stunt_costs_its_karma_and_then_has_its_effect(hero, cast):
    cast.add("Mover", "Telekinesis=In", "Ice Generation=Rm", flags="--karma 300")
    cast.add("Mark")
    hero("stunt mover tele bolt --on mark --dice 50")
    assert (cast.karma("mover"), cast.health("mark")) == (200, 40)
    hero("attack mover mark --with tele --stunt bolt --dice 100,50")
    assert (cast.karma("mover"), cast.health("mark")) == (100, 10)
    hero("grant mover 'stunt:Ice: Ice armor'", "stunt mover ice 'ice armor'", "hit mover 25")
    assert (cast.karma("mover"), cast.health("mover")) == (100, 35)


def test_a_raised_defense_lasts_the_turn(hero, cast):
    cast.add("Tide", "Water Control=Ex")
    hero("use tide water", "hit tide 25 --type energy", "next", "hit tide 5 --type energy")
    assert cast.health("tide") == 30


def test_absorbed_powers_go_back_on_release(hero, cast):
    cast.add("Thief", "Power Absorption=Am")
    cast.add("Tank", "Body Armor=Rm")
    hero("use thief power tank --dice 50", "hit thief 10", "hit tank 10")
    assert (cast.health("thief"), cast.health("tank")) == (40, 30)
    hero("use thief power --off", "hit thief 10", "hit tank 10")
    assert (cast.health("thief"), cast.health("tank")) == (30, 30)


def test_another_form_has_its_own_abilities_no_powers_and_the_same_wounds(hero, cast):
    cast.add("Brute", "Alter Ego=0", "Body Armor=Gd")
    hero("hit brute 15", "use brute alter --abilities 'Ty Ty Ty Ty Rm Gd Gd'", "hit brute 4")
    assert hero.sheet("brute")["abilities"]["reason"]["number"] == 30
    assert cast.health("brute") == 24 - 5 - 4
    assert "--off` first" in hero.refused("remove brute power:alter")
    hero("use brute alter --off")
    assert cast.health("brute") == 40 - 5 - 4


def test_an_immortal_lies_helpless_until_a_rank_returns(hero, cast):
    cast.add("Ever", "Immortality=0")
    hero("hit ever 40 --dice 1,9", "rest 8t")
    assert {"helpless", "dead", "dying"} & set(cast.conditions("ever")) == {"helpless"}
    assert cast.karma("ever") == 0
    hero("rest 1w")
    assert "helpless" not in cast.conditions("ever")


@pytest.mark.parametrize(
    ("power", "line", "rank"),
    [
        ("Resist: Poison=Am", "roll ace endurance --for toxin", "Amazing"),
        ("Resist: Poison=Am", "roll ace endurance", "Good"),
        ("Invulnerability to Disease=0", "roll ace endurance --for disease", "Class 1000"),
        ("Resistance to Magical Attacks=Pr", "roll ace psyche --for magic", "Poor"),
        ("Combat Sense=In", "defend ace dodge", "Incredible"),
        ("Ultimate Skill (Guns)=Un", "attack ace mark --with handgun", "Unearthly"),
        ("Mechanical Intuition=Gd", "roll ace reason --for build --shift -2", "Unearthly"),
    ],
)
def test_a_substitute_changes_the_column(cast, power, line, rank):
    cast.add("Ace", power, flags="--talent Guns")
    cast.add("Mark")
    assert cast.rolls(f"{line} --dice 1", "rank") == [rank]


def test_an_item_can_act_as_a_power_until_it_is_taken_away(hero, cast):
    cast.add("Cop")
    hero("equip cop Vest --material Gd --acts-as 'body armor'", "hit cop 12")
    hero("condition cop disarmed", "hit cop 12")
    assert cast.health("cop") == 40 - 2 - 12


def test_the_judge_s_rows_are_added_to_the_book_s(hero, cast):
    Path("own.csv").write_text(HEADER + "Chrono Lasso,contest,agility,,P,2,,psyche,frozen,3\n")
    cast.add("Ace", "chrono lasso=Am", "Body Armor=Gd")
    cast.add("Mark")
    hero("table load power-effects own.csv", "use ace chrono mark --dice 50", "hit ace 10")
    assert (cast.conditions("mark"), cast.health("ace")) == ({"frozen": 3}, 40)


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("Zap,attack,agility,,P", "needs its column"),
        ("Zap,attack,agility,energy,lots", "amount can't be 'lots'"),
        ("Zap,explode", "kind can't be 'explode'"),
        ("Zap,shift,,,+1,,everyone", "can't apply to everyone"),
    ],
)
def test_a_bad_row_is_refused_by_its_line(hero, row, said):
    Path("own.csv").write_text(f"{HEADER}{row}\n")
    refusal = hero.refused("table load power-effects own.csv")
    assert "Row 2" in refusal
    assert said in refusal


def test_a_power_is_a_conflict_only_for_what_it_would_change(hero, cast):
    cast.add("Ace")
    grant = hero("grant ace 'power:Resistance to Cold=Gd'")["entry"]
    hero("hit ace 5 --element fire", "roll ace agility --dice 50", "next")
    hero(f"amend {grant} 'traits=power:Resistance to Cold=Ex'", f"undo {grant} --dry-run")
    cold = hero("hit ace 5 --element cold")["entry"]
    refusal = hero.refused(f"undo {grant}")
    assert f"#{cold}" in refusal
    assert f"#{grant + 1}" not in refusal
    hero(f"undo {grant} --rework")
    assert cast.health("ace") == 30


def test_a_use_can_be_amended(hero, cast):
    cast.add("Balm", "Healing=Ex")
    cast.add("Mark")
    entry = hero("hit mark 30", "use balm healing mark --amount 15 --dice 90")["entry"]
    hero(f"amend {entry} amount=5")
    assert cast.health("mark") == 15


def test_a_hero_s_save_does_not_tell_the_villain_s_rank(hero, cast):
    cast.add("Sway", "Mind Control=Am", flags="--npc")
    cast.add("Kestrel", psyche="In")
    assert "Amazing" in hero.text("use sway mind kestrel --dice 70")
    hero("player add Kim --heroes kestrel")
    told = hero.text("replay --as Kim") + str(hero("replay --as Kim"))
    assert "controlled" in told
    assert "Amazing" not in told


def test_an_entry_of_format_1_is_decided_by_the_rules_of_its_day(hero, cast):
    cast.add("Sway", "Mind Control=Rm")
    cast.add("Rock", "Body Resistance=Ex")
    request = {"name": "sway", "target": "rock", "using": "mind"}
    old = Decision(
        command="attack", request=request, dice=(Die(sides=100, face=50, slot="attack"),), is_of_format_1=True
    )
    again = decide_again(Play(99, old, []), (99,), hero.book.store.load)
    assert [event.changes["health"] for event in again.events if "health" in event.changes] == [(40, 10)]


def test_an_icons_power_s_hold_is_escaped_at_its_level(hero):
    hero("add Web '6 4 2 4 4 4' --system icons --power Binding=7 --power 'Force Field=3'")
    hero("add Ox '3 3 5 3 3 3' --system icons")
    assert "does not know" in hero.refused("attack web ox --with binding")
    hero("attack web ox --with binding --type wrestling --dice 3,3")
    assert "can only try to escape" in hero.refused("attack ox web")
    assert hero("attack ox web --type escaping --dice 4,3")["rolls"][0]["margin"] == -1
    hero("attack ox web --type escaping --dice 5,3", "use web force --off", "hit web 2")
    assert (hero.sheet("ox")["conditions"], hero.sheet("web")["stamina"]["current"]) == ([], 4)


def test_players_see_the_same_whatever_the_ranks_of_a_villain_s_powers(hero, cast):
    powers = ("Mind Control", "Flight", "Growth", "Ensnaring Missile", "Force Field")
    cast.add("Sway", *(f"{power}=Am" for power in powers), flags="--npc")
    cast.add("Wren")
    hero("player add Kim --heroes wren")
    uses = ("mind wren", "mind --off", "flight", "force wren", "ensnaring wren --dice 90")
    seen = []
    for rank in ("Mn", "Un"):
        with hero.book.batch(dry_run=True):
            hero(["grant", "sway", *(f"power:{power}={rank}" for power in powers)])
            hero(*(f"use sway {each}" for each in uses), "resist wren --as Kim")
            story = hero("replay --as Kim")["entries"]
            seen.append(([entry["events"] for entry in story], hero("sheet wren --as Kim")))
    assert "held" in str(seen[0])
    assert seen[0] == seen[1]
