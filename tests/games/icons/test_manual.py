import re
from pathlib import Path

from rules.icons import settings
from rules.options import Setting

ROOT = Path(__file__).parents[3]
MANUAL = (ROOT / "docs/icons.md").read_text(encoding="utf-8")


def test_the_manual_gives_every_setting_with_its_default_first():
    documented = dict(re.findall(r"^\| `(icons\.[a-z-]+)` \| `?([\w-]+)", MANUAL, re.MULTILINE))
    assert documented == {
        each.name: each.default for each in vars(settings).values() if isinstance(each, Setting)
    }


def test_the_manual_names_every_table():
    shipped = {path.stem for path in (ROOT / "src/rules/icons/data").glob("*.csv")}
    assert set(re.findall(r"`(icons-[a-z-]+)`", MANUAL)) == shipped
