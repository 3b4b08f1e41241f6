"""The rest of a stat block: its figures, powers, talents, contacts and story."""

import re
from itertools import zip_longest

from ledger.exchange.readers import vocabulary
from ledger.exchange.readers.powers import Power, closing_level, read_powers
from ledger.exchange.readers.raw_character import RawCharacter
from ledger.exchange.readers.statblocks.labeled import OTHER_FORM
from ledger.exchange.readers.statblocks.lines import Line
from ledger.exchange.readers.tokens import has_rank
from ledger.exchange.readers.traits import without_quotes
from ledger.exchange.readers.vocabulary import ASIDES, FACTS, FIGURES, LISTS, STORY, is_generic

_UNHEADED = "unheaded"  # Below the abilities, where many people list powers without saying so.
_PROSE = "prose"
_MODIFIER = re.compile(r"(?:extras?|limits?|limitations?|(?:power )?stunts?)\b", re.IGNORECASE)
_SPECIALTY = re.compile(r"[^+]{2,40}\+[1-3]\)?")
_LONGEST_FACT = 80
_MOST_ITEM_WORDS = 5


def read_details(raw: RawCharacter, above: list[Line], below: list[Line]) -> None:
    """Add to a raw character what the lines around its abilities say."""
    for lines, section in ((above, _PROSE), (below, _UNHEADED)):
        details = _Details(raw, section)
        for line, following in zip_longest(lines, lines[1:]):
            details.read(line, following)
        details.finish()


def _goes_on(line: Line, following: Line | None) -> bool:
    """Whether this and the next line both look like items, rather than a paragraph."""
    if following is None or following.label or following.after_gap or following.heading:
        return False
    is_short = all(len(each.text.split()) <= _MOST_ITEM_WORDS for each in (line, following))
    return is_short and following.bullet == line.bullet and following.text[:1].isupper()


class _Details:
    def __init__(self, raw: RawCharacter, outside_lists: str) -> None:
        self._raw = raw
        self._outside_lists = outside_lists
        self._section = outside_lists
        self._ends_at_gap = False
        self._other_form = False
        self._list_heading: Line | None = None
        self._last_item: Line | None = None
        self._list_was_cut = False
        self._story: dict[str, list[str]] = {}
        self._unread: dict[int, None] = {}

    def read(self, line: Line, following: Line | None) -> None:
        if line.after_gap and self._ends_at_gap:
            self._open(self._outside_lists)
        if line.label == OTHER_FORM:
            self._other_form = True
            self._raw.warn("other-form", line=line.number)
        elif line.label in FIGURES:
            self._figure(line)
        elif self._is_labeled_item(line, following):
            if not line.bullet:
                self._raw.warn("label-in-list", line=line.number, text=line.text, list=self._section)
            self._text(line)
        elif line.label in LISTS:
            self._open(LISTS[line.label], ends_at_gap=bool(line.value) and LISTS[line.label] != "powers")
            self._list_heading = None if line.value else line
            self._item(line.value)
        elif line.label in vocabulary.ABILITIES or not line.label:
            self._text(line)
        elif line.label in FACTS:
            self._fact(line)
        elif self._section != "powers" or not (line.bullet or line.label == "note"):
            cuts_a_list = self._section in LISTS and bool(line.value) and not line.after_gap
            self._open(STORY.get(line.label, _PROSE), ends_at_gap=bool(line.value))
            self._list_was_cut = cuts_a_list and self._section == _PROSE
            self._tell(line.value)

    def finish(self) -> None:
        for heading, told in self._story.items():
            self._raw.written.setdefault(heading, without_quotes(" ".join(told)))
        if self._unread:
            lines = list(map(str, self._unread))
            self._raw.warn("unheaded-lines" if len(lines) > 1 else "unheaded-line", lines=lines)

    def _open(self, section: str, *, ends_at_gap: bool = False) -> None:
        self._section, self._ends_at_gap = section, ends_at_gap
        self._list_heading, self._last_item, self._list_was_cut = None, None, False

    def _is_labeled_item(self, line: Line, following: Line | None) -> bool:
        """Whether a line such as `Weakness: water` is in a list that has an item to a line, or ends it."""
        heading, last = self._list_heading, self._last_item
        if heading is None or self._section == "powers" or line.heading or not line.value:
            return False
        if line.label in LISTS:  # `- Contact: Ann` is a quality, but `- Contacts: …` is the next list.
            return line.bullet and not heading.bullet and line.label in ("contact", "power", "talent")
        if (line.label not in FACTS and line.label not in ASIDES) or (last and last.bullet != line.bullet):
            return False
        is_usual, is_apart = (
            line.label in vocabulary.ITEM_LABELS.get(self._section, ()),
            last and line.after_gap,
        )
        if line.bullet and not heading.bullet:
            return is_usual or not is_apart
        if is_usual or is_apart:
            return not is_apart
        return ASIDES.get(line.label) == "aside" and last is not None and _goes_on(line, following)

    def _figure(self, line: Line) -> None:
        """The first of each counts: a later Health is a vehicle's, a pet's or another form's."""
        key = FIGURES[line.label]
        if f"current_{key}" in FIGURES.values() and re.match(r"[^:(]*\(current\)", line.text, re.IGNORECASE):
            key = f"current_{key}"
        if line.value and not (self._other_form and key.removeprefix("current_") in ("health", "karma")):
            self._raw.written.setdefault(key, line.value)

    def _fact(self, line: Line) -> None:
        """An `Origin` that runs to a paragraph is the character's background."""
        key, exact = FACTS[line.label], without_quotes(line.value)
        if exact != line.value:
            self._raw.written.setdefault(key, exact)
        elif len(line.value) <= _LONGEST_FACT:
            self._raw.written.setdefault(key, re.sub(r" ?\(roll[^()]*\)", "", line.value))
        elif key == "origin":
            self._open("background", ends_at_gap=True)
            self._tell(line.value)

    def _tell(self, text: str) -> None:
        if text and self._section in STORY:
            self._story.setdefault(self._section, []).append(text)

    def _text(self, line: Line) -> None:
        if line.heading and not line.label:
            self._open(self._outside_lists if is_generic(line.text) else _PROSE)
        elif self._section == _UNHEADED:
            self._unheaded(line)
        elif self._section in LISTS:
            self._item(line.text)
            self._last_item = line
            # A list that began without bullets ends with its paragraph.
            self._ends_at_gap = self._section != "powers" and not line.bullet
        elif self._list_was_cut:
            self._unread[line.number] = None
        else:
            self._tell(line.text)

    def _item(self, text: str) -> None:
        if is_generic(text) and not text.startswith('"'):  # The header of a table of them.
            return
        if self._section != "powers":
            self._raw.add_traits(self._section, text)
        elif _MODIFIER.match(text):
            self._modifier(text)
        else:
            self._raw.powers += read_powers(text, self._raw.notation)

    def _modifier(self, text: str) -> None:
        """A level may come after its extras and limits."""
        powers, level = self._raw.powers, closing_level(text)
        if not self._raw.notation.has_ranks and level and powers and powers[-1].number is None:
            powers[-1] = Power(powers[-1].name, level)

    def _unheaded(self, line: Line) -> None:
        text = line.text.strip("| ")
        if _MODIFIER.match(text) or vocabulary.says_nothing(text) or is_generic(text):
            return
        if "specialty" in self._raw.notation.game.highest_levels and _SPECIALTY.fullmatch(text):
            self._raw.add_traits("specialties", text)
        elif not line.label and (powers := self._plain_powers(text, bullet=line.bullet)):
            self._raw.powers += powers
        else:
            self._unread[line.number] = None

    def _plain_powers(self, text: str, *, bullet: bool) -> list[Power]:
        """With no heading to vouch for it, a line is a power only if it plainly gives a rank."""
        notation = self._raw.notation
        if notation.has_ranks and not has_rank(text[:200], notation):
            return []
        powers = read_powers(text, notation)
        if not powers or not text.startswith(powers[0].name):
            return []
        return [power if power.sure else Power(power.name, None) for power in powers if power.sure or bullet]
