from pathlib import Path

import pytest


@pytest.fixture
def hero(hero):
    """Ace opens on 30. Session One is entries 3 to 7, and Two is 9 to 12."""
    hero(
        'add Ace "Gd Gd Gd Gd Gd Gd Gd"',
        "session start One --date '3 May'",
        "award ace 100 --why 'the bridge' --by Pat",
        "award ace 999 --why 'a slip'",
        "undo",
        "session end",
        "award ace 20 --why 'the morning after'",
        "session start Two",
        "spend ace 10",
        "advance ace reason",
        "award ace -60",
    )
    return hero


def entries(report):
    return [line["entry"] for line in report.get("lines") or report.get("entries") or ()]


def test_a_statement_line_has_its_entry_session_author_reason_and_balance(hero):
    line = hero("karma ace")["lines"][1]
    assert [line[key] for key in ("entry", "session", "game_date", "by", "why", "balance")] == [
        4,
        "One",
        "3 May",
        "Pat",
        "the bridge",
        130,
    ]


@pytest.mark.parametrize(
    ("flags", "shown"),
    [
        ("", [2, 4, 5, 6, 8, 10, 11, 12]),
        ("--corrected", [2, 4, 8, 10, 11, 12]),
        ("--session one", [4, 5, 6]),
        ("--session 2 --kind adv", [11]),
        ("--by pat", [4]),
        ("--until 2001-01-01", []),
        ("--since 2001-01-01 --kind correction", [6]),
    ],
)
def test_filters_hide_lines_and_leave_the_balance(hero, flags, shown):
    report = hero(f"karma ace {flags}")
    assert (entries(report), report["balance"]) == (shown, 0)


def test_a_statement_shows_an_amount_that_the_floor_cut_short(hero):
    assert "-60 in full" in hero.text("karma ace")


def test_why_explains_an_ability(hero):
    assert [line["amount"] for line in hero("why ace r")["lines"]] == [10, 1]


@pytest.mark.parametrize(
    ("field", "amounts"), [("mental_health", [30, 1]), ("reaction", [6, 3]), ("fund", [0])]
)
def test_why_opens_on_the_whole_of_any_number(hero, field, amounts):
    if field == "reaction":
        hero("adjust ace intuition 20 --why x")
    assert [line["amount"] for line in hero(f"why ace {field}")["lines"]] == amounts


@pytest.mark.parametrize(
    ("only", "closing"),
    [
        *[("", 7), ("--session one", 130), ("--kind spent", 140), ("--by pat", 130)],
        *[("--session one --kind spent", 130), ("--until 2001-01-01", 0)],
    ],
)
def test_a_statement_closes_on_its_own_last_line(hero, only, closing):
    hero("award ace 7")
    report = hero(f"karma ace {only}")
    assert (report["closing"], report["balance"]) == (closing, 7)
    assert hero.text(f"karma ace {only}").endswith(f"Balance: {closing}\n")


def test_progress_by_session_counts_the_morning_after(hero):
    report = hero("progress ace")
    totals = [
        [each[key] for key in ("earned", "lost", "spent", "advancement")]
        for each in (*report["sessions"], report)
    ]
    assert totals == [[120, 0, 0, 0], [0, 40, 10, 100], [120, 40, 10, 100]]
    assert [(each["trait"], each["from"], each["to"]) for each in report["changes"]] == [("reason", 10, 11)]


def test_the_end_of_a_session_sums_it_up_and_gives_the_seal(hero):
    ending = hero("session end")
    [ace] = ending["session"]["heroes"]
    assert (ace["spent"], ace["balance"], ending["session"]["seal"]) == (10, 0, hero("verify")["head"][:16])


def test_a_replay_leaves_out_what_was_undone_unless_asked(hero):
    assert (entries(hero("replay one")), entries(hero("replay one --all"))) == ([3, 4, 7], [3, 4, 5, 6, 7])


def test_a_replay_keeps_secret_notes_out_of_the_chat(hero):
    hero("note --secret 'The butler did it.'")
    assert ("butler" in hero.text("replay"), "butler" in hero.text("replay --all")) == (False, True)


def test_stepping_shows_the_sheets_as_they_stood(hero):
    hero("amend 4 --amount 150 --rework")

    def balances(flags):
        steps = hero(f"replay one --step {flags}")["entries"]
        return [sheet["karma"]["current"] for step in steps for sheet in step["sheets"]]

    assert (balances(""), balances("--all")) == ([180], [130, 1129, 130])


def test_a_replay_says_once_what_is_true_of_several(hero):
    hero('add Mate "Gd Gd Gd Gd Gd Gd Gd" --count 2', "award all rescue")
    assert (
        hero("replay two")["entries"][-1]["text"]
        == "Each of Ace, Mate1 and Mate2 earns 20 Karma for a rescue."
    )


def test_undoing_a_session_s_end_opens_it_again(hero):
    hero("session end", "undo")
    assert [each["open"] for each in hero("session list")["sessions"]] == [False, True]


def test_the_log_marks_what_was_undone_and_narrows(hero):
    assert [each["corrected_by"] for each in hero("log --session one")["entries"]] == [
        None,
        None,
        6,
        None,
        None,
    ]
    assert entries(hero("log -n 2")) == [11, 12]
    assert entries(hero("log --character ace --session two")) == [10, 11, 12]


def test_several_are_told_of_together_though_one_name_starts_another(hero):
    hero('add "Ace High" "Gd Gd Gd Gd Gd Gd Gd" --count 2', "award all 5")
    assert hero("replay two")["entries"][-1]["text"] == "Each of Ace, Ace High1 and Ace High2 earns 5 Karma."


@pytest.mark.parametrize(
    ("line", "brief"),
    [
        ("award ace rescue", "A rescue"),
        ("award ace 5", ""),
        ("award ace -50%", "Loses 50% of their Karma"),
        ("spend ace 5", "Spends 5 Karma"),
    ],
)
def test_a_line_in_brief_leaves_out_whose_it_is_and_what_was_earned(hero, line, brief):
    hero("award ace 100", line)
    assert hero("karma ace")["lines"][-1]["brief"] == brief


def test_an_unfinished_sheet_names_a_command_only_in_the_terminal(hero):
    hero("generate Half --origin mutant --dice 50", "export page.html")
    assert "`hero generate`" in hero.text("sheet half")
    page = Path("page.html").read_text(encoding="utf-8")
    assert ("awaits the abilities step" in page, "hero generate" in page) == (True, False)
