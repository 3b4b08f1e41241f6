"""Completions for the user's own shell."""

import re
from collections.abc import Callable, Sequence

import typer

from ledger.cli.host import Host
from ledger.errors import Refusal

_NEEDS_NO_QUOTES = re.compile(r"[\w.+-]*")


def names(context: typer.Context, incomplete: str) -> list[str]:
    """Characters with a word that starts as typed, after any that a comma has already ended."""
    from ledger.names import from_word, starting_a_word
    from ledger.reports.viewer import JUDGE, known_to

    try:
        with Host() as host:
            known = known_to(host.book(context.params.get("ledger")), JUDGE).character_names()
    except Refusal:
        return []
    done, comma, start = incomplete.rpartition(",")
    offers = [from_word(start, name) for name in starting_a_word(start, known)] if start else known
    found = map(_as_one_word, offers)
    # Typer keeps only what starts with the very letters typed, whatever case the name has.
    return list(dict.fromkeys(done + comma + start + word[len(start) :] for word in found if word))


def among(choices: Sequence[str]) -> Callable[[str], list[str]] | None:
    return (lambda incomplete: [each for each in choices if each.startswith(incomplete)]) if choices else None


def _as_one_word(name: str) -> str:
    """Shells insert a completion unquoted, and zsh evaluates it, so it holds nothing that they act on.

    It still finds the character: a hyphen matches a space, and the start of a name will do.
    """
    word = _NEEDS_NO_QUOTES.match(name.replace(" ", "-"))
    return word[0] if word else ""
