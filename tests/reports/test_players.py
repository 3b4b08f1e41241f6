"""What players are told, and what they are not."""

import json
import re

import pytest

import ledger


def everything_shown(table, *, judge=False):
    book, viewer = table.book, None if judge else "players"
    roster = ledger.roster(book, retired=True, viewer=viewer)
    careers = [
        report(book, sheet["name"], viewer=viewer)
        for sheet in roster["characters"]
        for report in (ledger.sheet, ledger.statement, ledger.progress)
    ]
    replay = ledger.replay(book, secrets=judge, sheets=True, viewer=viewer)
    return json.dumps([roster, careers, ledger.sessions(book, viewer=viewer), replay])


def story(table):
    return " ".join(step["text"] for step in table("replay --players")["entries"])


def test_players_get_only_the_heroes_sheets(table):
    table("attack rustjaw kestrel --dice 50")
    sheets = ledger.roster(table.book, viewer="players")["characters"]
    assert [sheet["name"] for sheet in sheets] == ["Kestrel", "Tin Man"]


def test_the_judge_is_kept_from_nothing(table):
    table("note --secret 'The mayor is in on it'")
    shown = everything_shown(table, judge=True)
    assert all(each in shown for each in ("Doctor Gloom", "7351", "The mayor is in on it"))


@pytest.mark.parametrize(
    "lines",
    [
        ["award kestrel foe=doctor"],
        ["award kestrel 10 --why 'foiled doctor-gloom again'"],
        ["note 'DOCTOR GLOOM is watching.'"],
        ["session start 'The Coming of Doctor Gloom' --date 'Doctor Gloom Day'", "award all 5"],
        ["hit doctor 5", "undo"],
        ["hit doctor 5", "amend 6 --character rustjaw"],
        ["award kestrel 10", "amend 6 --reason 'for Doctor Gloom'"],
        ["award kestrel 10", "undo --why 'that was Doctor Gloom'"],
        ["initiative"],
        ["award doctor 50", "adjust doctor health 9 --why 'tired'", "retire doctor"],
        ["pool form Crew kestrel,doctor"],
        ["pool form 'Gloom Gang' rustjaw,doctor", "pool give doctor 10"],
        ["grant kestrel 'contact:Doctor Gloom'", "describe kestrel 'Doctor Gloom' 'Hates Doctor Gloom.'"],
        ["note 'Doctor Gloom waits.'", "rename doctor 'Professor Murk'"],
    ],
    ids=lambda lines: lines[-1],
)
def test_nothing_names_a_villain_who_has_not_appeared(table, lines):
    table(*lines)
    shown = everything_shown(table).casefold()
    assert "gloom" not in shown
    assert "murk" not in shown


@pytest.mark.parametrize(
    "line",
    [
        "attack kestrel rustjaw --dice 1",
        "attack rustjaw kestrel --dice 1",
        "initiative kestrel,rustjaw",
        "reveal rustjaw",
    ],
)
def test_meeting_a_hero_is_appearing(table, line):
    table("note 'Rustjaw is out of jail.'")
    assert "jail" not in story(table)
    table(line)
    assert "Rustjaw is out of jail." in story(table)
    table("undo")
    assert "Rustjaw" not in everything_shown(table)


def test_a_villain_in_play_has_deeds_but_no_numbers(table):
    table(
        "attack kestrel rustjaw --dice 50",
        "attack rustjaw tin --dice 99",
        "adjust rustjaw health 6123 --why 'tougher than he looks'",
        "award rustjaw 15",
    )
    assert "Kestrel attacks Rustjaw" in story(table)
    shown = everything_shown(table)
    # 7351 less Kestrel's Excellent Strength, and 8642 plus the award.
    for secret in ("7351", "7331", "7,331", "6123", "8642", "8657", "Acid", "tougher", "Rustjaw joins"):
        assert secret not in shown
    assert table.sheet("tin")["pending"], "the check that holds Rustjaw's Strength is the point of this test"
    assert '"strength": 37' not in shown


def test_a_villains_sentences_have_no_amounts_and_no_dice(table):
    table('add "Agent 7" "Ty Ty Ty Ty Ty Ty Ty" --npc', "reveal agent", "hit agent 13", "heal agent 11")
    table("roll agent fighting --dice 81", "rest 2h")
    told = story(table).partition("Tin Man joins the campaign.")[2]
    assert "Agent 7 takes damage." in told
    assert "yellow" in told
    assert not re.search("[0-9]", told.replace("Agent 7", "").replace("2 hours", ""))


def test_heroes_keep_their_own_dice_and_numbers(table):
    table("roll kestrel fighting --dice 57", "hit kestrel 12 --why 'falling sign'")
    roll, hit = table("replay --players")["entries"][-2:]
    assert (roll["events"][0]["die"], roll["events"][0]["color"]) == (57, "green")
    assert hit["why"] == "falling sign"
    assert [(each["before"], each["after"]) for each in hit["events"][0]["changes"]] == [(140, 128)]


def test_a_new_name_is_not_given_away_by_old_entries(table):
    table("reveal rustjaw", "hit rustjaw 3", "rename rustjaw 'Mayor Pike'")
    assert "Pike" not in everything_shown(table)


def test_secret_notes_stay_out_even_once_undone(table):
    table("note --secret 'The mayor is in on it' --why 'for later'", "undo", "redo")
    shown = everything_shown(table)
    assert "mayor" not in shown
    assert "for later" not in shown


def test_a_villain_named_like_a_word_of_the_game_disturbs_nothing(table):
    table('add Karma "Ty Ty Ty Ty Ty Ty Ty" --npc', 'add Green "Ty Ty Ty Ty Ty Ty Ty" --npc')
    table("roll kestrel fighting --dice 57", "award kestrel 10")
    assert "someone" not in everything_shown(table).casefold()


def test_the_players_replay_takes_a_session_and_refuses_everything(table):
    table("note Before", "reveal rustjaw", "session start Docks", "hit rustjaw 3", "session end")
    printed = table.text("replay docks --players --step")
    assert "Rustjaw" in printed
    assert "Before" not in printed
    assert "Health" not in printed
    assert "--players" in table.refused("replay --players --all")


def test_another_s_sentence_does_not_give_away_a_later_name(table):
    table("attack kestrel rustjaw --dice 1", "rename rustjaw 'Mayor Pike'")
    page = ledger.export_html(table.book)
    assert ("Kestrel attacks Rustjaw" in page, "Pike" in page) == (True, False)


def test_the_judge_s_replay_has_the_card_of_a_villain_since_renamed(table):
    table("session start Docks", "hit rustjaw 1", "session end", "rename rustjaw 'Mayor Pike'")
    replay = (
        ledger.export_html(table.book, judge=True).partition('id="replay-6"')[2].partition("</details>")[0]
    )
    assert "<h3>Rustjaw</h3>" in replay
