"""Finding which of a book's powers someone's own name for one means."""

import re
from collections.abc import Iterable
from typing import NamedTuple

_BREAK = re.compile(r"\s*[(:,/]\s*|\s+[-\u2013\u2014]\s+|\s+(?=(?:vs\.?|versus|to|against|from)\s)", re.I)
_AGAINST = re.compile(r"(?:vs\.?|versus|to|against|from)\s+(.+)", re.I)


class Meaning(NamedTuple):
    power: str
    subject: str = ""
    """The rest of the name: `fire` of `Absorption (fire)`."""

    @property
    def against(self) -> str:
        """The subject, if it says what the power is good against: `Force Field vs. Energy`."""
        return found[1] if (found := _AGAINST.match(self.subject)) else ""


def _key(name: str) -> str:
    """Letter case, spacing, punctuation, a plural and a British spelling make no difference."""
    return re.sub(r"[\W_]+", "", name.casefold().replace("armour", "armor").replace("&", "and")).rstrip("s")


class PowerNames:
    def __init__(
        self, powers: Iterable[str], others: Iterable[tuple[str, str]] = (), *, open_ended: Iterable[str] = ()
    ) -> None:
        """`others` are other names, with what each means. The `open_ended` may follow their subject."""
        self._meanings = {_key(power): Meaning(power) for power in powers}
        self._open_ended = set(open_ended)
        meanings = {_key(name): self.meaning_of(meant) for name, meant in others}
        self._meanings = {key: each for key, each in meanings.items() if each} | self._meanings

    def meaning_of(self, name: str) -> Meaning | None:
        if whole := self._meanings.get(_key(name)):
            return whole
        parts = [(name[: cut.start()], name[cut.end() :].strip(" )*")) for cut in _BREAK.finditer(name)]
        for head, rest in reversed(parts):
            if found := self._meanings.get(_key(head)):
                return Meaning(found.power, rest if found.power in self._open_ended else _joined(rest, found))
        subject, _, last = name.rpartition(" ")
        if (found := self._meanings.get(_key(last))) and found.power in self._open_ended:
            return Meaning(found.power, subject)
        # `Wrist Rig (Ensnaring Missile)` says what it is after its own name.
        return next(filter(None, (self._meanings.get(_key(rest)) for _, rest in parts)), None)


def _joined(rest: str, found: Meaning) -> str:
    return ", ".join(filter(None, [rest, found.subject]))
