"""Writes what follows from the declarations: `python -m ledger.cli.reference`, at the top of a clone."""

from pathlib import Path

from ledger.api import NAMES
from ledger.cli.building import help_of
from ledger.cli.registry import by_task

_MARK = "<!-- The rest is written by `python -m ledger.cli.reference`. -->\n"


def with_reference(page: str) -> str:
    """The manual's page of commands, with its list brought up to date."""
    lines = []
    for task, names in by_task().items():
        lines += ["", f"## {task}", "", "| Command | Does | Example | In Python |", "|---|---|---|---|"]
        for name in names:
            about, examples = help_of(name)
            summary = " ".join(about.partition("\n\n")[0].split())
            python = [f"`{key}`" for key, each in NAMES.items() if getattr(each, "command", None) == name]
            lines.append(f"| `{name}` | {summary} | `{examples[0]}` | {''.join(python)} |")
    return page.partition(_MARK)[0] + _MARK + "\n".join(lines) + "\n"


def type_stub() -> str:
    """What type checkers read in place of `ledger/__init__.py`, whose names are only found when it runs."""
    imports = sorted(f"from {each.__module__} import {name} as {name}\n" for name, each in NAMES.items())
    return "# Written by `python -m ledger.cli.reference`.\n" + "".join(imports)


if __name__ == "__main__":
    manual = Path("docs/commands.md")
    manual.write_text(with_reference(manual.read_text(encoding="utf-8")), encoding="utf-8")
    Path("src/ledger/__init__.pyi").write_text(type_stub(), encoding="utf-8")
