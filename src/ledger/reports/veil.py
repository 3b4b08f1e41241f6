"""Keeping names out of a text."""

import re
from collections.abc import Iterable
from itertools import dropwhile

from ledger.names import folded

# A word, or one other character. Chinese and Japanese put no spaces between words, so each of their
# characters stands alone. Stops, hyphens and underscores only separate: `Dr. Doom` is `dr-doom`.
_TOKEN = re.compile(r"[^\W_\u2e80-\u9fff]+|[^\s._-]")
_SENTENCE_START = re.compile(r"(?:^|[.!?]\s+)$")
_SEVERAL = re.compile(r"(?P<comma>, )?(?P<initial>[Ss])omeone(?:(?:,| and) (?:someone|[0-9]+ more))+")

_TITLES = frozenset(
    [
        "the",
        "a",
        "an",
        "dr",
        "doctor",
        "doc",
        "prof",
        "professor",
        "mr",
        "mister",
        "mrs",
        "miss",
        "ms",
        "madam",
        "madame",
        "sir",
        "dame",
        "lord",
        "lady",
        "baron",
        "baroness",
        "count",
        "countess",
        "king",
        "queen",
        "prince",
        "princess",
        "captain",
        "capt",
        "major",
        "colonel",
        "general",
        "agent",
        "father",
        "mother",
        "brother",
        "sister",
        "master",
    ]
)

Words = tuple[str, ...]


def _words(name: str) -> Words:
    return tuple(folded(token) for token in _TOKEN.findall(name))


def _untitled(name: str) -> Words:
    """What a character is called for short: Gloom, for Doctor Gloom."""
    return tuple(dropwhile(_TITLES.__contains__, _words(name)))


def _others(run: re.Match[str]) -> str:
    """A list of someones would tell how many there are."""
    if run["comma"]:
        return " and others" if " and " in run[0] else ", others"
    return "Others" if run["initial"] == "S" else "others"


class Veil:
    """Puts "someone" in the place of each hidden name. The longest name at a place is the one meant."""

    def __init__(self, hidden: Iterable[str], known: Iterable[str]) -> None:
        """A `known` name is left alone, even if a hidden one is part of it or the same."""
        self._spellings = set(hidden)
        self._is_hidden = {_words(name): True for name in self._spellings}
        self._for_short = {_untitled(name) for name in self._spellings} - self._is_hidden.keys()
        self._is_hidden.update(dict.fromkeys(self._for_short, True))
        self._is_hidden.update({_words(name): False for name in known})
        self._lengths: dict[str, set[int]] = {}
        for words in filter(None, self._is_hidden):
            self._lengths.setdefault(words[0], set()).add(len(words))

    def over(self, text: str, *, any_case: bool = True) -> str:
        """Without `any_case`, a lowercase word is no name: a villain called Red spares `a red hit`."""
        if not self._spellings:
            return text
        tokens = list(_TOKEN.finditer(text))
        words = tuple(folded(token[0]) for token in tokens)
        pieces, copied, at = [], 0, 0
        while at < len(tokens):
            name = self._name_at(words, at)
            if name and self._is_hidden[name]:
                start, end = tokens[at].start(), tokens[at + len(name) - 1].end()
                found = text[start:end]
                # A short name in lowercase is more likely the plain word: `a whisper`, not The Whisper.
                is_a_name = name not in self._for_short and (any_case or len(name) > 1)
                if is_a_name or not found.islower() or found in self._spellings:
                    opens = _SENTENCE_START.search(text, max(0, start - 4), start)
                    pieces += [text[copied:start], "Someone" if opens else "someone"]
                    copied = end
            at += len(name) or 1
        return _SEVERAL.sub(_others, "".join([*pieces, text[copied:]])) if pieces else text

    def _name_at(self, words: Words, at: int) -> Words:
        candidates = (words[at : at + length] for length in self._lengths.get(words[at], ()))
        return max((name for name in candidates if name in self._is_hidden), key=len, default=())
