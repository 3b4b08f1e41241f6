"""The rest of a stat block: its figures, powers, talents and contacts."""

import re

from ledger.exchange.powers import Power, closing_level, read_powers
from ledger.exchange.statblocks.fields import ABILITIES
from ledger.exchange.statblocks.labeled import OTHER_FORM
from ledger.exchange.statblocks.lines import Line
from ledger.exchange.tokens import RANK, shape_of, tokenize
from ledger.exchange.vocabulary import FACTS, FIGURES, ICONS, LISTS
from ledger.exchange.writeup import WriteUp

_UNHEADED = "unheaded"  # Below the abilities, where many people list powers without saying so.
_PROSE = "prose"
_MODIFIER = re.compile(r"(?:extras?|limits?|limitations?|(?:power )?stunts?)\b", re.IGNORECASE)
_SPECIALTY = re.compile(r"[^+]{2,40}\+[1-3]\)?")
_LONGEST_FACT = 80


def read_details(writeup: WriteUp, above: list[Line], below: list[Line]) -> None:
    """Add to a write-up what the lines around its abilities say."""
    for lines, section in ((above, _PROSE), (below, _UNHEADED)):
        details = _Details(writeup, section)
        for line in lines:
            details.read(line)


class _Details:
    def __init__(self, writeup: WriteUp, outside_lists: str) -> None:
        self._writeup = writeup
        self._outside_lists = outside_lists
        self._section = outside_lists
        self._ends_at_gap = False
        self._other_form = False

    def read(self, line: Line) -> None:
        if line.after_gap and self._ends_at_gap:
            self._open(self._outside_lists)
        if line.label == OTHER_FORM:
            self._other_form = True
            self._writeup.warnings.append(
                f"The abilities from line {line.number} are not a whole set, and were not read"
            )
        elif line.label in FIGURES:
            self._figure(line)
        elif line.label in LISTS:
            self._open(LISTS[line.label], ends_at_gap=bool(line.value) and LISTS[line.label] != "powers")
            self._item(line.value, line)
        elif line.label in ABILITIES or not line.label:
            self._text(line)
        elif line.label in FACTS:
            if len(line.value) <= _LONGEST_FACT:
                value = re.sub(r" ?\(roll[^()]*\)", "", line.value)
                self._writeup.written.setdefault(FACTS[line.label], value)
        elif not (line.bullet and self._section == "powers"):
            self._open(_PROSE, ends_at_gap=bool(line.value))

    def _open(self, section: str, *, ends_at_gap: bool = False) -> None:
        self._section, self._ends_at_gap = section, ends_at_gap

    def _figure(self, line: Line) -> None:
        """The first of each counts: a later Health is a vehicle's, a pet's or another form's."""
        key = FIGURES[line.label]
        if line.value and not (self._other_form and key in ("health", "karma")):
            self._writeup.written.setdefault(key, line.value)

    def _text(self, line: Line) -> None:
        if line.heading and not line.label:
            self._open(_PROSE)
        elif self._section == _UNHEADED:
            self._unheaded(line)
        elif self._section != _PROSE:
            self._item(line.text, line)
            # A list that began without bullets ends with its paragraph.
            self._ends_at_gap = self._section != "powers" and not line.bullet

    def _item(self, text: str, line: Line) -> None:
        if self._section != "powers":
            self._writeup.add_traits(self._section, text)
        elif _MODIFIER.match(text):
            self._modifier(text)
        else:
            self._writeup.powers += read_powers(text, self._writeup.game)

    def _modifier(self, text: str) -> None:
        """In Icons, a power's level may come after its extras and limits."""
        powers, level = self._writeup.powers, closing_level(text)
        if self._writeup.game is ICONS and level and powers and powers[-1].number is None:
            powers[-1] = Power(powers[-1].name, level)

    def _unheaded(self, line: Line) -> None:
        """With no heading to vouch for it, a line is a power only if it plainly gives a rank."""
        game = self._writeup.game
        if line.label or _MODIFIER.match(line.text):
            return
        if game is ICONS and _SPECIALTY.fullmatch(line.text):
            self._writeup.add_traits("specialties", line.text)
        elif game is ICONS or RANK in shape_of(tokenize(line.text[:200], game)):
            powers = read_powers(line.text, game)
            self._writeup.powers += [
                power if power.sure else Power(power.name, None)
                for power in powers
                if (power.sure or line.bullet) and line.text.startswith(power.name)
            ]
