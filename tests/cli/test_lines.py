"""How a typed line becomes a command."""

import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ledger.cli.shorthand import SHORT_FORMS, command_for
from ledger.cli.words import quoted, split
from ledger.errors import Refusal

WORDS = st.lists(st.text("ab '\"\\#$,=é", max_size=8), max_size=5)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('add "Tin Man" --power "Body Armor"=Gd', ["add", "Tin Man", "--power", "Body Armor=Gd"]),
        ("sheet D'Arcy", ["sheet", "D'Arcy"]),
        ("hit a 5 --why 'Rustjaw's jaws'", ["hit", "a", "5", "--why", "Rustjaw's jaws"]),
        ("hit a 5 \u2013why \u201cfalling sign\u201d", ["hit", "a", "5", "--why", "falling sign"]),
        ("award a \u221210", ["award", "a", "-10"]),
        ('x "he said \u201chi\u201d"', ["x", "he said \u201chi\u201d"]),
        (r"import C:\games\new.csv", ["import", r"C:\games\new.csv"]),
        (r"sheet Tin\ Man", ["sheet", "Tin Man"]),
        ("next # it's late", ["next"]),
        ("#next", []),
        ("undo #12", ["undo", "#12"]),
        ('describe a past ""', ["describe", "a", "past", ""]),
    ],
)
def test_splitting(line, words):
    assert split(line) == words


@given(WORDS)
def test_a_line_quoted_for_a_posix_shell_splits_the_same(words):
    assert split(shlex.join(words)) == words


@given(WORDS)
def test_quoting_survives_splitting(words):
    assert split(" ".join(map(quoted, words))) == words


@pytest.mark.parametrize(("form", "meaning"), SHORT_FORMS.items())
def test_each_short_form_means_what_the_help_says(table, form, meaning):
    assert command_for(form, table.host) == shlex.split(meaning)


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("hero roster", "roster"),
        ("ROSTER", "roster"),
        ("undo #12 --cascade", "undo 12 --cascade"),
        ("kes agility --vs Rm --karma yellow", "roll kes agility --vs Rm --karma yellow"),
        ("kes f 4, 2", "roll kes f --dice 4,2"),
        ("kes,tin -10K late --by Ann", "award kes,tin -10 --why late --by Ann"),
        ('note He\'s shouting "Never!" --secret', "note 'He'\\''s shouting \"Never!\"' --secret"),
        ("note --secret It is a trap", "note 'It is a trap' --secret"),
    ],
)
def test_other_ways_to_type(table, line, meaning):
    assert command_for(line, table.host) == shlex.split(meaning)


def test_a_character_may_be_called_hero(table):
    table('add Hero "Ty Ty Ty Ty Ty Ty Ty"')
    assert command_for("hero f 57", table.host) == ["roll", "hero", "f", "--dice", "57"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("kestrel -12", "-12h or -12k"),
        ("kestral f 57", "Did you mean Kestrel?"),
        ("awrd kestrel 5", "Did you mean award?"),
        ("kestrel >", "Whom"),
        ("tin man f 57", "quotes"),
        ('sheet "Tin Man', "never closed"),
    ],
)
def test_an_unclear_line_is_refused_with_its_cause(table, line, cause):
    with pytest.raises(Refusal, match=cause):
        command_for(line, table.host)
