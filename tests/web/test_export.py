"""The saved page, as text."""

import re
from html import escape, unescape
from pathlib import Path

from ledger.web import chapters
from ledger.web.export import export_html


def words(html):
    shown = re.sub(r"<(style|script).*?</\1>|<[^>]+>", " ", html, flags=re.DOTALL)
    return " ".join(unescape(shown).split())


def test_it_holds_sheets_story_statement_and_chart(table):
    table("export page.html")
    html = Path("page.html").read_text(encoding="utf-8")
    for expected in (
        "Flight: Remarkable 30",
        "Health 140 → 128",
        "Kestrel earns 40 Karma. #9 · Bank Job +40 100",
    ):
        assert expected in words(html)
    assert "Karma over time. Kestrel ends on 100." in html


def test_a_feats_result_is_painted_and_still_said_in_words(table):
    table("roll kestrel fighting --dice 70")
    assert '<b class="die yellow">yellow</b> on 70' in export_html(table.book)


def test_it_refers_to_nothing_outside_itself(table):
    html = export_html(table.book)
    assert all(link.startswith(("#", "data:")) for link in re.findall(r'(?:href|src)="([^"]*)', html))
    assert not re.search(r"https?:|url\(|@import|fetch\(", html)


def test_secrets_are_only_in_the_judges_copy(table, secrets):
    players, judges = export_html(table.book), export_html(table.book, judge=True)
    assert [each for each in secrets if each in players] == []
    assert "Rustjaw" in players
    for expected in ("Doctor Gloom", "mayor", "Acid Spit", "7351", "The Judge's copy"):
        assert expected in judges


def test_markup_in_any_text_is_escaped(table, hostile):
    html = export_html(table.book)
    assert "<img" not in html
    assert escape(hostile, quote=False)[:30] in html
    assert hostile in words(html)


def test_a_new_campaign_has_a_page(hero):
    assert "No hero has joined yet." in export_html(hero.book)


def test_every_game_and_an_unfinished_hero_have_a_sheet(hero):
    hero(
        'add Volt "5 6 4 3 5 6" --system icons --quality Bright',
        'add Umbra "Gd Gd Gd Gd Gd Gd Gd" --system uh',
        "generate Half --origin mutant --dice 50",
    )
    shown = words(export_html(hero.book))
    for expected in (
        "Stamina 10 /10",
        "Qualities Bright",
        "Mental 30 /30",
        "Unfinished",
        "Determination over time",
    ):
        assert expected in shown


def test_a_long_stretch_is_told_in_parts_with_nothing_lost(hero, monkeypatch):
    monkeypatch.setattr(chapters, "_LONGEST", 2)
    hero("note Two", "note Three", "note Four", "note Five")
    html = export_html(hero.book)
    assert re.findall(r'data-entry="(\d+)"', html) == ["5", "3", "4", "1", "2"]
    assert "The story so far, part 3" in html
