"""Each house rule: the same lines give one result with it off and another with it on."""

from typing import NamedTuple

import pytest

from rules.marvel.house.switches import SWITCHES

CAST = (
    'add Ace "Gd Gd Gd Gd Ex Gd Gd" --karma 500 --power Flight=Rm',
    'add Brick "Am Am Am Am Gd In In" --npc --power Regeneration=Rm --power "Energy Generation=Am"',
    'add Tank "Am Am Am Am Gd Gd Gd" --npc --power "Body Armor=Ex"',
)
REFUSED = "refused"


class Case(NamedTuple):
    lines: list[str]
    path: str
    """Into the last line's JSON."""
    off: object
    on: object


CASES = {
    "mental-health": Case(["hit ace 6 --type mental", "sheet ace"], "health.current", 34, 40),
    "reaction": Case(
        ["initiative ace,brick --dice 10,2"],
        "events.0.text",
        "Initiative: Ace, then Brick.",
        "Initiative: Brick, then Ace.",
    ),
    "point-buy": Case(
        ["build Kit --system msh f=10 a=10 s=10 e=10 r=10 i=10 p=10", "sheet kit"], "health.max", REFUSED, 40
    ),
    "random-damage": Case(["attack ace brick --dice 50,3", "sheet brick"], "health.current", 190, 197),
    "random-damage-high": Case(
        ["attack ace brick --damage 176 --dice 50,20,30", "sheet brick"], "health.current", 24, 140
    ),
    "bullseye-max": Case(
        ["attack ace brick --type force --damage 75 --dice 80,1,1,1,1,1,1,1", "sheet brick"],
        "health.current",
        190,
        127,
    ),
    "wrestling": Case(
        ["attack ace brick --type grappling --dice 50"], "rolls.0.result", "miss", "partial-hold"
    ),
    "mental-attacks": Case(
        ["attack ace brick --type mental --with flight --dice 66"], "rolls.0.result", REFUSED, "stun"
    ),
    "ranged-tables": Case(
        ["attack ace brick --with handgun --dice 80"], "rolls.0.result", "bullseye", "stun"
    ),
    "fumbles": Case(["attack ace brick --dice 1", "sheet ace"], "conditions", [], ["in-the-space"]),
    "fiat-rolls": Case(["roll ace f --dice 70"], "events.0.house_rules", [], ["fiat-rolls"]),
    "dodge-damage": Case(
        ["defend tank dodge --dice 30", "attack brick tank --with energy --dice 40", "sheet tank"],
        "health.current",
        150,
        170,
    ),
    "mega-dodge": Case(
        ["defend brick mega-dodge --dice 60", "attack ace brick --with handgun --dice 99"],
        "rolls.0.color",
        REFUSED,
        "green",
    ),
    "multi-evade": Case(
        ["attack brick ace --attacks 2 --evasions 1 --dice 50,1,40", "attack ace brick --dice 50"],
        "rolls.0.result",
        REFUSED,
        "miss",
    ),
    "glancing-blow": Case(
        ["defend ace evade --dice 50", "attack brick ace --dice 30", "sheet ace"], "health.current", 40, 20
    ),
    "evade-as-dodge": Case(
        ["defend ace evade --dice 50", "attack brick ace --dice 1"], "rolls.0.rank", "Amazing", "Remarkable"
    ),
    "edged-vs-armor": Case(
        ["attack ace tank --with knife --dice 50,71", "sheet tank"], "health.current", 200, 190
    ),
    "multiple-blasts": Case(
        ["attack brick tank --with energy --attacks 2 --dice 50,40,40", "sheet tank"],
        "health.current",
        REFUSED,
        140,
    ),
    "negative-health": Case(["hit ace 50 --dice 80,1", "sheet ace"], "health.current", 0, -10),
    "soak": Case(["hit brick 10 --soak --dice 50", "sheet brick"], "health.current", REFUSED, 200),
    "karma-codes": Case(
        ["describe ace code vigilante", "award ace rescue", "karma ace"], "balance", REFUSED, 525
    ),
    "rule-of-100": Case(["roll ace f --dice 00", "karma ace"], "balance", 500, 525),
    "a-little-karma": Case(["roll ace f --karma green --little --dice 43"], "rolls.0.karma", REFUSED, 5),
    "easy-stunts": Case(["stunt ace flight Loop --dice 99"] * 3, "rolls.0.needed", "yellow", "green"),
    "regeneration": Case(["hit brick 20", "next", "sheet brick"], "health.current", 180, 183),
}


def test_all_25_have_a_case_and_start_off(hero):
    assert len(CASES) == 25
    assert {each["name"]: each["on"] for each in hero("rule list")["switches"]} == dict.fromkeys(CASES, False)


@pytest.mark.parametrize("is_on", [False, True], ids=["off", "on"])
@pytest.mark.parametrize("name", CASES)
def test_a_switch_changes_the_result(hero, name, is_on):
    case, needs = CASES[name], SWITCHES[name].needs
    hero(*CAST, *([f"rule on {needs.name}"] if needs else []), *([f"rule on {name}"] if is_on else []))
    if not is_on and case.off == REFUSED:
        assert f"rule on {name}" in hero.refused(case.lines[0])
        return
    found = hero(*case.lines)
    for key in case.path.split("."):
        found = found[int(key) if key.isdigit() else key]
    assert found == (case.on if is_on else case.off)


def test_a_switch_that_needs_or_contradicts_another_is_refused(hero):
    assert "random-damage" in hero.refused("rule on bullseye-max")
    hero("rule on random-damage", "rule on bullseye-max", "rule on glancing-blow")
    assert "bullseye-max" in hero.refused("rule off random-damage")
    assert "glancing-blow" in hero.refused("rule on evade-as-dodge")


def test_a_hit_names_the_house_rules_that_touched_it(hero):
    hero(*CAST, "rule on random-damage", "rule on negative-health", "rule on fumbles")
    events = hero("attack brick ace --dice 30,10,10,10,10,10")["events"]
    assert [set(each["house_rules"]) for each in events[:2]] == [set(), {"random-damage", "negative-health"}]


def test_an_amended_roll_keeps_the_rules_of_its_day(hero):
    hero(*CAST)
    before = hero("roll ace f --dice 10")["entry"]
    hero("rule on rule-of-100", f"amend {before} --dice 00")
    assert hero("karma ace")["balance"] == 500


def test_switching_negative_health_off_leaves_0_and_no_kill_check(hero):
    hero(*CAST, "rule on negative-health", "hit ace 50 --dice 80", "rule off negative-health")
    sheet = hero.sheet("ace")
    assert (sheet["health"]["current"], sheet["conditions"], sheet["pending"]) == (0, ["unconscious"], [])
    hero("undo")
    assert hero.sheet("ace")["health"]["current"] == -10


def test_switching_mental_health_off_sets_its_damage_aside(hero):
    hero(*CAST, "rule on mental-health", "hit ace 45 --type mental --dice 99", "rule off mental-health")
    assert hero.sheet("ace")["conditions"] == []
    hero("rule on mental-health")
    assert hero.sheet("ace")["mental_health"]["current"] == 40
