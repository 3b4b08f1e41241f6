"""A proposal changes nothing until the Judge accepts it, and a called roll waits for `check`."""

import pytest


def karma(hero, name="wren"):
    return hero.sheet(name)["karma"]["current"]


def waiting(hero, flags=""):
    return [(each["entry"], each["player"]) for each in hero(f"proposals {flags}")["proposals"]]


def test_a_proposal_is_priced_again_when_it_is_accepted(seated):
    before, asked = karma(seated), seated("advance wren fighting --as sam")["entry"]
    assert seated("proposals")["proposals"][0]["price"] == 10 * 10
    seated("adjust wren fighting 12 --why training")
    assert [seated(f"proposals {flags}")["proposals"][0]["price"] for flags in ("", "--as sam")] == [120] * 2
    seated(f"accept {asked}")
    assert (karma(seated), waiting(seated)) == (before - 120, [])
    assert seated.code_of(f"accept {asked}") == seated.code_of(f"decline {asked}") == "already-answered"


@pytest.mark.parametrize("answer", ["accept", "decline"])
def test_undoing_the_answer_opens_it_again(seated, answer):
    before, asked = karma(seated), seated("award wren 10 --as sam")["entry"]
    seated(f"{answer} {asked}", "undo")
    assert (karma(seated), waiting(seated)) == (before, [(asked, "Sam")])
    seated(f"accept {asked}")
    assert karma(seated) == before + 10


def test_one_that_was_undone_awaits_nobody(seated):
    asked = seated("award wren 10 --as sam")["entry"]
    seated(f"undo {asked}")
    assert (waiting(seated), seated.code_of(f"accept {asked}")) == ([], "proposal-undone")


def test_a_player_sees_their_own_and_why_one_was_declined(seated):
    sams, kims = seated("grant wren talent:Pilot --as sam")["entry"], seated("award tern 5 --as kim")["entry"]
    assert (waiting(seated), waiting(seated, "--as kim")) == ([(sams, "Sam"), (kims, "Kim")], [(kims, "Kim")])
    seated(f"decline {sams} --why 'find a teacher'")
    assert "Declined: find a teacher" in seated.text("proposals --as sam")
    assert "teacher" not in seated.text("proposals --as kim") + seated.text("replay --as kim")


def test_what_cannot_be_done_is_not_proposed_and_says_so_if_that_comes_later(seated):
    assert seated.code_of("advance wren fighting --to 500 --as sam") == "too-little-karma"
    asked = seated("advance wren fighting --as sam")["entry"]
    seated("pool dissolve Team", "award wren -100%")
    assert "100 Karma" in seated("proposals")["proposals"][0]["refused"]
    assert seated.code_of(f"accept {asked}") == "too-little-karma"


def test_a_player_can_get_a_quote_but_not_a_foe_s_worth(seated):
    assert "100 Karma" in seated.text("advance wren fighting --dry-run --as sam")
    seated("grant brick power:Flight=77")
    shown = seated.text("award wren foe=brick --dry-run --as sam") + seated.text(
        "award wren foe=brick --as sam"
    )
    assert "If accepted" in seated.text("proposals")
    assert "Karma" not in shown + seated.text("proposals --as sam")


def test_only_the_judge_s_own_reason_overrules(hero):
    hero('add Ace "4 4 4 4 4 4" --system icons', "player add sam --heroes ace")
    first, second = (
        hero(f"advance ace {trait} --milestone major --why 'trust me' --as sam")["entry"]
        for trait in ("prowess", "strength")
    )
    assert hero(f"accept {first}")["why"] == "trust me"
    assert hero.code_of(f"accept {second}") == "milestone-taken"
    assert [each["code"] for each in hero(f"accept {second} --why earned")["cautions"]] == ["overruled"]


def test_a_proposed_correction_puts_its_conflicts_to_the_judge(seated):
    seated("pool dissolve Team")
    before, banked = karma(seated), seated("bank wren 100 --for ability --as sam")["entry"]
    seated(f"spend wren {before - 100}")
    asked = seated(f"amend {banked} amount=200 --as sam")["entry"]
    assert f"`hero accept {asked} --cascade`" in seated.refused(f"accept {asked}")
    seated(f"accept {asked} --cascade")
    assert karma(seated) == before - 200


def test_a_bare_undo_means_their_own_latest_entry(seated):
    before = karma(seated)
    seated("spend wren 7 --as sam", "spend tern 9 --as kim", "spend wren 2")
    seated(f"accept {seated('undo --as sam')['entry']}")
    assert karma(seated) == before - 2


def test_a_retried_proposal_or_answer_is_written_once(seated):
    asked = [seated("award wren 10 --request-id a --as sam")["entry"] for _ in range(2)]
    answered = [seated(f"accept {asked[0]} --request-id a")["entry"] for _ in range(2)]
    assert (asked, answered) == ([asked[0]] * 2, [asked[0] + 1] * 2)


def test_the_end_of_a_session_says_what_awaits(seated):
    seated("session start One", "award wren 10 --as sam", "generate Ember --auto --as kim")
    assert "Awaiting you: 1 proposal and 1 new hero." in seated.text("session end")


GAMES = [
    ('"Gd Gd Gd Gd Gd Gd Gd"', "agility --vs Ex", "Excellent"),
    ('"Gd Gd Gd Gd Gd Gd Gd" --system uh', "agility --vs Ex", "Excellent"),
    ('"4 4 4 4 4 4" --system icons', "awareness --vs 3", "4"),
]


@pytest.mark.parametrize(("sheet", "asked", "rank"), GAMES)
def test_a_called_roll_is_made_as_the_judge_asked(hero, sheet, asked, rank):
    hero(f"add Ace {sheet}", "player add sam --heroes ace", f"ask ace {asked} --shift 1")
    assert len(hero("sheet ace --as sam")["pending"]) == 1
    [roll] = hero("check ace --as sam")["rolls"]
    assert (roll["rank"], [each["columns"] for each in roll["shifts"]]) == (rank, [1])
    assert hero.code_of("check ace --as sam") == "no-check-pending"


@pytest.mark.parametrize(("sheet", "asked", "rank"), GAMES)
def test_only_the_judge_sees_a_blind_roll(hero, sheet, asked, rank):
    hero(f"add Ace {sheet}", "player add sam --heroes ace", "rule set players.dice either")
    hero(f"ask ace {asked} --shift 1 --secret")
    assert len(hero("sheet ace --as sam")["pending"]) == 1
    assert hero.code_of("check ace --dice 5,1 --as sam") == "blind-roll"
    for _ in range(2):
        receipt = hero("check ace --request-id once --as sam")
        assert (receipt["rolls"], receipt["dice"]) == ([], [])
    assert [each["rank"] for each in hero(f"show {receipt['entry']}")["rolls"]] == [rank]
    assert hero.code_of(f"undo {receipt['entry']} --as sam") == "not-your-entry"


@pytest.mark.parametrize(
    ("trait", "title"),
    [
        ("res", "Resources"),
        ("pop", "Popularity"),
        ("fli", "Flight"),
        ("acro", "Acrobatics"),
        ("f", "Fighting"),
    ],
)
def test_any_trait_can_be_called_for(seated, trait, title):
    seated("adjust wren resources Gd --why pay", "grant wren talent:Acrobatics", f"ask wren {trait}")
    assert seated("sheet wren --as sam")["pending"] == [title]
    assert len(seated("check wren --as sam")["rolls"]) == 1
