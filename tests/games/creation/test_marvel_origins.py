"""Origins, abilities, Resources, Popularity and the counts."""

import pytest

from ledger.aggregates.events.generation import SlotsCounted

MIDDLING = "50,50,50,50,50,50,50"


def counted(hero, line):
    """The initial and the greatest number of each kind of slot."""
    events = hero.book.store.booked(hero(line)["entry"]).events
    (event,) = (each for each in events if isinstance(each, SlotsCounted))
    return [(count, event.most[kind]) for kind, count in event.counts.items()]


@pytest.mark.parametrize(
    ("faces", "origin"),
    [
        ((1, 30), "altered-human"),
        ((31, 60), "mutant"),
        ((61, 90), "hi-tech"),
        ((91, 95), "robot"),
        ((96, 100), "alien"),
    ],
)
def test_the_origin_die(hero, faces, origin):
    for face in faces:
        hero(f"generate N{face} --dice {face}")
        assert hero.sheet(f"N{face}")["origin"] == origin


@pytest.mark.parametrize(
    ("origin", "numbers"),
    [
        ("altered-human", [1, 3, 5, 46, 36, 26, 46]),
        ("mutant", [1, 3, 5, 63, 36, 26, 46]),
        ("'High Technology'", [1, 3, 5, 26, 46, 8, 26]),
        ("robot", [1, 3, 5, 63, 46, 36, 63]),
        ("alien", [1, 1, 3, 63, 63, 36, 63]),
        ("normal-folks", [1, 3, 3, 16, 16, 8, 16]),
    ],
)
def test_each_origin_has_its_column_and_adjustments(hero, origin, numbers):
    hero(f"generate X --origin {origin} --dice 05,10,15,00,96,76,99")
    assert [ability["number"] for ability in hero.sheet("X")["abilities"].values()] == numbers


def test_only_an_altered_human_raises_an_ability(hero):
    assert "Only an altered human" in hero.refused("generate X --origin robot --choose raise=agility")
    rolled = hero(f"generate X --dice 95,{MIDDLING} --choose raise=agility")
    assert "raise=agility" in rolled["warnings"][0]


def test_the_raise_may_follow_the_dice_and_is_taken_once(hero):
    hero(f"generate X --origin altered --dice {MIDDLING}")
    assert (
        "raise=psyche" in hero("generate X --choose raise=r --choose raise=psyche --dice 50")["warnings"][0]
    )
    assert hero.sheet("X")["karma"]["current"] == 26 + 16 + 16


def test_a_rolled_origin_is_binding(hero):
    hero("generate X --dice 33")
    assert "binding" in hero.refused("generate X --origin robot")
    hero(f"generate X --origin mutant --dice {MIDDLING}")


def test_normal_folks_are_done_after_seven_dice(hero):
    assert hero(f"generate Clerk --origin normal --npc --dice {MIDDLING}")["warnings"] == []
    sheet = hero.sheet("Clerk")
    assert (sheet["generation"], sheet["powers"], sheet["popularity"]) == ("complete", [], 0)
    assert (sheet["health"]["max"], sheet["resources"]["rank"]) == (20, "Typical")


@pytest.mark.parametrize(
    ("flags", "rank"),
    [
        ("--origin robot --dice {},15", "Poor"),
        ("--origin robot --dice {},16", "Typical"),
        ("--origin altered --dice {},96", "Incredible"),
        ("--origin mutant --dice {},01", "Feeble"),
        ("--origin mutant --dice {},70", "Typical"),
        ("--origin alien --dice {}", "Poor"),
        ("--origin alien --dice {},71 --choose resources=roll", "Good"),
        ("--origin hi-tech --dice {}", "Good"),
        ("--origin hi-tech --dice {},86 --choose resources=roll", "Remarkable"),
    ],
)
def test_starting_resources(hero, flags, rank):
    hero(f"generate X {flags.format(MIDDLING)}")
    assert hero.sheet("X")["resources"]["rank"] == rank


def test_a_setting_puts_the_hi_tech_roll_on_top_of_good(hero):
    hero(
        "rule set resources.hi-tech good",
        f"generate X --origin hi --dice {MIDDLING},86 --choose resources=roll",
    )
    assert hero.sheet("X")["resources"]["rank"] == "Incredible"


def test_a_setting_gives_standard_numbers(hero):
    hero("rule set generation.numbers standard", f"generate X --origin altered --dice {MIDDLING},20")
    sheet = hero.sheet("X")
    assert (sheet["health"]["max"], sheet["resources"]["number"]) == (80, 6)


@pytest.mark.parametrize(
    ("origin", "choices", "popularity", "civilian"),
    [
        ("altered", [], 10, None),
        ("altered", ["identity=public", "reputation=mutant-ally"], 15, None),
        ("altered", ["identity=secret", "reputation=unpopular", "reputation=mutant-ally"], -5, 0),
        ("mutant", ["identity=public"], 0, None),
        ("robot", ["identity=secret"], 0, 0),
        ("alien", [], 5, None),
        ("alien", ["reputation=accepted", "identity=public"], 20, None),
    ],
)
def test_starting_popularity(hero, origin, choices, popularity, civilian):
    hero(f"generate X --origin {origin} --dice {MIDDLING},50 " + " ".join(f"--choose {c}" for c in choices))
    sheet = hero.sheet("X")
    assert (sheet["popularity"], sheet["civilian_popularity"]) == (popularity, civilian)


def test_identity_and_the_resources_roll_may_wait_for_the_next_command(hero):
    hero(f"generate X --origin hi-tech --dice {MIDDLING}")
    hero("generate X --choose identity=secret --choose resources=roll --dice 10")
    sheet = hero.sheet("X")
    assert (sheet["popularity"], sheet["resources"]["rank"], sheet["generation"]) == (5, "Poor", "counts")
    again = "--choose resources=roll --choose reputation=unpop --choose identity=public --dice 50"
    assert "only once" in hero(f"generate X {again}")["warnings"][0]
    assert (hero.sheet("X")["popularity"], hero.sheet("X")["civilian_popularity"]) == (15, None)


@pytest.mark.parametrize(
    ("origin", "dice", "counts"),
    [
        ("robot", "50,20,21,61", [(2, 4), (2, 5), (2, 4)]),
        ("robot", "50,91,91,91", [(5, 5), (4, 4), (3, 4)]),
        ("mutant", "50,21,01,01", [(4, 4), (1, 6), (0, 4)]),
        ("mutant", "50,61,01,01", [(4, 4), (1, 6), (0, 4)]),
        ("alien", "01,01,00", [(2, 4), (1, 6), (1, 1)]),
        ("alien", "00,01,01", [(4, 5), (1, 6), (0, 0)]),
        ("hi-tech", "01,01,01", [(2, 4), (1, 6), (1, 4)]),
    ],
)
def test_the_counts(hero, origin, dice, counts):
    assert counted(hero, f"generate X --origin {origin} --dice {MIDDLING},{dice}") == counts


def test_the_counts_are_told_with_their_dice(hero):
    said = hero.text(f"generate X --origin robot --dice {MIDDLING},50,20,91,61")
    assert "20 → 2 powers of at most 4, 91 → 4 talents, 61 → 2 contacts of at most 4" in said


def test_a_setting_lets_a_mutant_pass_the_rolled_maximum(hero):
    hero("rule set powers.mutant-cap five")
    assert counted(hero, f"generate X --origin mutant --dice {MIDDLING},50,61,1,1")[0] == (5, 5)


def test_extra_slots_cost_resources(hero):
    hero(f"generate X --origin robot --dice {MIDDLING},96,01,01,01")
    hero("generate X --choose buy=power --choose buy=talent --choose buy=contact --dice 1")
    assert hero.sheet("X")["resources"] == {"rank": "Typical", "code": "Ty", "number": 5}
    hero("generate X --dice 1,50,1,2,50,1,3,50,1,1,1,6")
    sheet = hero.sheet("X")
    assert (len(sheet["powers"]), len(sheet["talents"]), sheet["open_contacts"]) == (3, 2, 1)


def test_extra_slots_stop_at_the_maximum_and_at_feeble(hero):
    start = f"generate X --origin robot --choose buy=power --dice {MIDDLING}"
    assert "maximum" in hero.refused(f"{start},96,61,01,01")
    assert "below Feeble" in hero.refused(f"{start},01,01,01,01")


def test_a_code_trades_a_power_and_popularity_for_a_combat_talent(hero):
    line = (
        f"generate X --origin altered --code vigilante --choose identity=public --dice {MIDDLING},50,21,1,1"
    )
    assert "karma-codes" in hero.refused(line)
    paused = hero("rule on karma-codes", f"{line},1,1,50,1,2,50,70,1")
    assert paused["question"]["key"] == "talent"
    hero("generate X --code vigilante --choose talent=guns")
    sheet = hero.sheet("X")
    assert (sheet["code"], sheet["popularity"], len(sheet["powers"])) == ("vigilante", 0, 2)
    assert [talent["name"] for talent in sheet["talents"]] == ["Chemistry", "Guns"]


def test_a_loaded_random_ranks_table_decides(hero, tmp_path):
    rows = "".join(f"{column},1,100,Amazing\n" for column in range(1, 6))
    (tmp_path / "ranks.csv").write_text(f"column,roll_lo,roll_hi,rank\n{rows}")
    hero("table load random-ranks ranks.csv", "generate X --origin robot --dice 1,1,1,1,1,1,1")
    assert hero.sheet("X")["health"]["max"] == 4 * 46
