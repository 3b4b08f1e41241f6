"""Telling what someone is called from a heading or a sentence."""

import re

from ledger.exchange.readers.vocabulary import says_nothing

_GENERIC = re.compile(
    r"""(?: a | and | abilit(?:y|ies) | attributes? | block | characters? | codes? | current | description
      | effects? | faserip | game | health | hero(?:es)? | icons | information | initial | karma | level
      | marvel | msh | name | notes? | npc | numbers? | only | popularity | primary | range | ranks? | rating
      | resources | roll | rpg | score | secondary | sheet | stat(?:istic)?s? | super(?:heroes)? | the
      | values? | variable )""",
    re.VERBOSE,
)
_LONGEST = 80


def is_name(text: str) -> bool:
    """Whether this could be what someone is called, rather than a sentence or a heading such as `Stats`."""
    text = text.strip(" \t|:")
    if len(text) > _LONGEST or says_nothing(text) or is_generic(text) or "://" in text:
        return False
    return len(text.split()) <= (4 if text.endswith((".", "!", "?")) else 10)


def is_generic(text: str) -> bool:
    """Whether this has only the words that any sheet has, as `Primary Abilities` and `Rank | Notes` do."""
    return all(_GENERIC.fullmatch(word) for word in re.findall(r"[^\W\d_]+", text.casefold()))
