"""Rewrites the list at the end of the manual's page of commands: `python -m ledger.cli.reference PAGE`."""

import sys
from pathlib import Path

from ledger.cli.building import help_of
from ledger.cli.registry import TASKS

_MARK = "<!-- The rest is written by `python -m ledger.cli.reference`. -->\n"


def with_reference(page: str) -> str:
    lines = []
    for task, names in TASKS.items():
        lines += ["", f"## {task}", "", "| Command | Does | Example |", "|---|---|---|"]
        for name in names:
            about, examples = help_of(name)
            summary = " ".join(about.partition("\n\n")[0].split())
            lines.append(f"| `{name}` | {summary} | `{examples[0]}` |")
    return page.partition(_MARK)[0] + _MARK + "\n".join(lines) + "\n"


if __name__ == "__main__":
    path = Path(sys.argv[1])
    path.write_text(with_reference(path.read_text(encoding="utf-8")), encoding="utf-8")
