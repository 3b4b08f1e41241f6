"""The manual's commands run, its links lead somewhere, and it leaves nothing out."""

import re
import shlex
import shutil

import pytest

import ledger
from ledger.cli.reference import with_reference
from ledger.games.shared import catalog
from rules.marvel.house.switches import SWITCHES
from tests.conftest import Hero
from tests.manual import PAGES, blocks, is_shown_in, text_of


@pytest.mark.parametrize("page", ["README.md", "corrections.md"])
def test_a_transcript_prints_what_it_shows(hero, page):
    fresh = Hero("fresh.db")
    _, *parts = re.split(r"^\$ hero (.*)\n", "".join(blocks(page, "console")), flags=re.MULTILINE)
    assert parts
    with fresh.host:
        for line, shown in zip(parts[::2], parts[1::2], strict=True):
            code, out, err = fresh.run(line)
            assert is_shown_in(shown, out + err), f"{line}\n{out}{err}"
            assert code == 0 or is_shown_in(shown, err), err


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    built = Hero(tmp_path_factory.mktemp("demo") / "demo.db")
    with built.host:
        built("demo")
    return built.location


@pytest.mark.parametrize(
    "page", ["marvel.md", "house-rules.md", "storage.md", "characters.md", "universal-heroes.md", "icons.md"]
)
def test_a_page_s_examples_run_in_order(hero, demo, page):
    if page in ("marvel.md", "characters.md"):
        shutil.copy(demo, hero.location)
    lines = [line for block in blocks(page, "sh") for line in block.replace("\\\n", "").splitlines()]
    assert lines
    for line in lines:
        hero.text(shlex.split(line, comments=True)[1:])


def test_the_python_example_runs(hero, capsys):
    [example] = blocks("python.md", "python")
    exec(example, {})
    assert "500 Karma" in capsys.readouterr().out


def test_the_list_of_commands_is_current():
    page = text_of("commands.md")
    assert page == with_reference(page), "Run `python -m ledger.cli.reference docs/commands.md`."


def test_every_public_name_switch_and_setting_is_documented():
    manual = "".join(map(text_of, PAGES))
    assert [name for name in ledger.__all__ if not re.search(rf"`{name}\b", text_of("python.md"))] == []
    assert [name for name in SWITCHES if f"| `{name}` |" not in text_of("house-rules.md")] == []
    assert [name for name in catalog.settings() if f"`{name}`" not in manual] == []


@pytest.mark.parametrize("page", sorted(PAGES))
def test_every_link_within_the_project_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        path = PAGES[page].parent / target if target else PAGES[page]
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
