"""File names with `*` or `?` in them, which neither Windows nor the product's own shell expands."""

import glob
import os
from collections.abc import Iterable, Iterator

from ledger.errors import Refusal


def expanded(names: Iterable[str]) -> Iterator[str]:
    """Only names of files are given here. Typer's own expansion would also rewrite a reason like `why?`."""
    for name in names:
        if os.path.lexists(name) or not {"*", "?"} & set(name):
            yield name
            continue
        # As on Windows, a bracket is part of a name.
        found = glob.glob(name.replace("[", "[[]"))  # noqa: PTH207 - Path.glob takes no absolute pattern.
        if not (files := sorted(filter(os.path.isfile, found))):
            raise Refusal(f"No file matches {name}.")
        yield from files
