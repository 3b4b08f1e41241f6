"""Reading the manual, for the tests that run its examples."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = {path.name: path for path in (*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md"))}


def text_of(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text_of(page), re.DOTALL)


def is_shown_in(shown, printed):
    """The lines shown come in that order, and `…` stands for anything."""
    pieces = [" ".join(piece.split()) for piece in re.split("[…\n]", shown)]
    return re.search(".*".join(map(re.escape, pieces)), " ".join(printed.split()))
