import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
LICENSE = " ".join((ROOT / "src/rules/icons/OGL.txt").read_text(encoding="utf-8").split())


def test_all_fifteen_sections_are_there():
    assert re.findall(r" ([0-9]{1,2})\. [A-Z]", LICENSE) == [str(number) for number in range(1, 16)]


@pytest.mark.parametrize(
    "work",
    [
        "Open Game License v 1.0",
        "Fudge System Reference",
        "FATE",
        "Spirit of the Century",
        "Icons",
        "hero-ledger",
    ],
)
def test_section_15_names_each_work(work):
    assert work in LICENSE.partition("15. COPYRIGHT NOTICE")[2]


def test_the_open_content_is_identified_by_paths_that_exist():
    paths = re.findall(r"(?:src|tests|docs)/\S+", LICENSE)
    assert "src/rules/icons/" in paths
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_code_license_leaves_the_open_content_out():
    assert "does not apply to the Open Game Content" in (ROOT / "LICENSE").read_text(encoding="utf-8")
