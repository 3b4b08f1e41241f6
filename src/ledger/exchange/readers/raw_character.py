"""A character as it was written, whatever the layout, and the one way in which that is parsed."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ledger.exchange.readers.contents import Contents, LogRow, ParsedCharacter, Trait
from ledger.exchange.readers.numbers import plain_digits, whole_number
from ledger.exchange.readers.powers import Power
from ledger.exchange.readers.ratings import Rating, read_rating
from ledger.exchange.readers.tokens import NUMBER, RANK, SIGNED, shape_of, tokenize
from ledger.exchange.readers.traits import read_traits
from ledger.exchange.readers.vocabulary import FACTS, FASERIP, FIGURES, STORY, Notation, says_nothing
from ledger.exchange.remarks import Remark, Unreadable, clipped

_TEXTS = {*FACTS.values(), *STORY.values()} - {"name", "system"}
_LONGEST_FIGURE = 300
# A rank word may come first: Shift X (150). A second number may follow only after punctuation or a word.
_FIGURE = re.compile(r"(?:R[-:]?\(?|\()?([NS])(?![NS+-])")
_MAY_BE_NEGATIVE = ("popularity", "civilian_popularity", "karma", "current_health")


@dataclass
class RawCharacter:
    """`written` holds unread text by ability, figure or fact. A `problem` rejects the whole character."""

    line: int
    notation: Notation
    written: dict[str, str] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    powers: list[Power] = field(default_factory=list)
    traits: dict[str, list[Trait]] = field(default_factory=dict)
    history: tuple[LogRow, ...] = ()
    warnings: list[Remark] = field(default_factory=list)
    problem: Remark | None = None

    @property
    def abilities(self) -> list[str]:
        """The text of each, in order."""
        return [self.written.get(ability, "") for ability in self.notation.abilities]

    def warn(self, code: str, **facts: Any) -> None:
        self.warnings.append(Remark(code, **facts))

    def add_traits(self, kind: str, text: str) -> None:
        traits, prose = read_traits(text, kind)
        self.traits.setdefault(kind, []).extend(traits)
        for item in prose:
            self.warn("sentence-in-list", text=item, list=kind)

    def add_to(self, contents: Contents) -> None:
        """Add this to the characters, or to the rejected with every reason."""
        name, game = " ".join(self.written.get("name", "").split()), self.notation.game
        abilities, problems = self._read_abilities()
        if problems:
            why = Remark("unreadable-character", name=clipped(name), causes=[each for _, each in problems])
            contents.rejected.append((problems[0][0], why))
            return
        figures = self._read_figures(sum(abilities[each] for each in game.vital_abilities))
        facts = {
            key: " ".join(text.split())
            for key, text in self.written.items()
            if key in _TEXTS and (not says_nothing(text) or (key == "origin" and text in game.origins))
        }
        for power in self.powers:
            if power.number is not None and not power.sure:
                self.warn("rank-from-description", power=power.name, number=power.number)
        traits = {"powers": [Trait(power.name, power.number) for power in self.powers], **self.traits}
        traits = {kind: each for kind, each in traits.items() if each}
        system = self.notation.system_named(self.written.get("system", ""))
        contents.characters.append(
            ParsedCharacter(
                name, system, abilities, figures, facts, traits, self.history, self.line, self.warnings
            )
        )

    def _read_abilities(self) -> tuple[dict[str, int], list[tuple[int, Remark]]]:
        """Abilities with the same fault, or with two forms each, share one remark."""
        if self.problem or not any(self.abilities):
            return {}, [(self.line, self.problem or Remark("no-abilities"))]
        notation, ratings = self.notation, dict[str, Rating]()
        faults: dict[str, tuple[int, Remark, list[str]]] = {}
        for ability, text in zip(notation.abilities, self.abilities, strict=True):
            try:
                ratings[ability] = read_rating(text, notation)
                if ratings[ability].number < notation.lowest:
                    raise Unreadable("too-low", text=text, lowest=notation.lowest, game=notation.title)
            except Unreadable as fault:
                first = self.lines.get(ability, self.line), fault, list[str]()
                faults.setdefault(f"{fault.code} {fault.facts}", first)[2].append(ability.title())
        doubts = {ability.title(): rating for ability, rating in ratings.items() if rating.doubt}
        forms = [title for title, (_, doubt) in doubts.items() if doubt and doubt.code == "first-of-several"]
        for title, (_, doubt) in doubts.items():
            if len(forms) < 3 or title not in forms:
                self.warn("about", what=[title], cause=doubt)
        if len(forms) >= 3:
            self.warn("two-forms", read=[f"{title} {doubts[title].number}" for title in forms])
        problems = [(line, _about(titles, fault)) for line, fault, titles in faults.values()]
        return {ability: rating.number for ability, rating in ratings.items()}, problems

    def _read_figures(self, full_health: int) -> dict[str, int]:
        """Health, Karma and the rest. Junk in one is only a warning."""
        written, figures = self._written_figures(full_health), dict[str, int]()
        for key in dict.fromkeys(FIGURES.values()):
            text = written.get(key, "").strip()[:_LONGEST_FIGURE]
            if says_nothing(text):
                figures |= {key: 0} if text and key == "karma" else {}
                continue
            title = (
                self.notation.game.vitality.label if key == "health" else key.replace("_", " ").capitalize()
            )
            try:
                figures[key], doubt = _read_figure(text, key, self.notation)
            except Unreadable as fault:
                self.warn("figure-left-out", figure=title, cause=fault)
            else:
                self.warnings += [_about([title], doubt)] if doubt else []
        return figures

    def _written_figures(self, full_health: int) -> dict[str, str]:
        """With `health` as the maximum, and `karma` as what is in hand."""
        written = dict(self.written)
        if written.get("max_health"):
            written.setdefault("current_health", written.get("health", ""))
            written["health"] = written.pop("max_health")
        pair = re.fullmatch(r"([0-9]{1,6}) ?(?:/|of) ?([0-9]{1,6})", written.get("health", "").strip())
        if pair and "/" not in "".join(self.abilities) and int(pair[1]) <= int(pair[2]) == full_health:
            written |= {"current_health": pair[1], "health": pair[2]}
        if current := written.pop("current_karma", "").strip():
            written["karma"] = current if not says_nothing(current) else written.get("karma") or current
        return written


def _about(titles: list[str], cause: Remark) -> Remark:
    code = "about" if len(titles) == 1 else "each-blank" if cause.code == "blank" else "about-each"
    return Remark(code, what=titles, cause=cause)


def _read_figure(text: str, key: str, notation: Notation) -> Rating:
    figure = read_rating(text, FASERIP) if key == "resources" else _first_number(text, key)
    lowest = notation.lowest if key == "health" else 0
    if figure.number < lowest and not (notation.has_ranks and key in _MAY_BE_NEGATIVE):
        raise Unreadable("too-low", text=text, lowest=lowest, game=None)
    return figure


def _first_number(text: str, key: str) -> Rating:
    with suppress(Unreadable):
        return Rating(whole_number(text))
    plain = re.sub(r"^- (?=[0-9])", "-", plain_digits(text))
    if working := re.fullmatch(r"[\w +()]+\+[\w ()]+=\s*([0-9]{1,6})", plain):  # 20+30+10+30 = 90
        return Rating(int(working[1]))
    tokens = tokenize(plain, FASERIP)
    shape = shape_of(tokens)
    if figure := _FIGURE.match(shape):
        number, are_several = tokens[figure.start(1)].value, shape.count(NUMBER) + shape.count(SIGNED) > 1
        return Rating(number, Remark("first-of-several", text=text, number=number) if are_several else None)
    if key == "popularity" and shape.startswith(RANK):
        return read_rating(text, FASERIP)
    raise Unreadable("not-a-number", text=text)
