"""An entry's sentences as one passage."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from ledger.names import listed


def passage(happenings: Iterable[Mapping[str, Any]]) -> str:
    """Where the same is said of several in a row, it is said once: `Each of A, B and C earns …`."""
    told = [_split(each["character"], each["text"]) for each in happenings if each["text"]]
    sentences = []
    for rest, group in groupby(told, key=lambda sentence: sentence[1]):
        names = [name for name, _ in group]
        is_shared = len(names) > 2 and all(names) and len(set(names)) == len(names)
        sentences += [f"Each of {listed(names)}{rest}"] if is_shared else [name + rest for name in names]
    return " ".join(sentences)


def _split(name: str | None, text: str) -> tuple[str, str]:
    return (name, text[len(name) :]) if name and text.startswith(f"{name} ") else ("", text)
