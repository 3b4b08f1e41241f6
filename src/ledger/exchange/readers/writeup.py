"""A character as it was written, whatever the layout, and the one way in which that becomes a profile."""

from dataclasses import dataclass, field

from ledger.exchange.readers.figures import read_figures
from ledger.exchange.readers.findings import Findings, KarmaRow, Profile, Rejected, Trait, Unreadable, quoted
from ledger.exchange.readers.powers import Power
from ledger.exchange.readers.ratings import Reading, read_rating
from ledger.exchange.readers.traits import read_traits
from ledger.exchange.readers.vocabulary import FACTS, ICONS, STORY, Game, letters, says_nothing
from ledger.names import listed

_UNIVERSAL_HEROES = ("uh", "universalheroes")
_MARVEL = ("msh", "marvel", "marvelsuperheroes")
_NO_ORIGIN = (ICONS, "origin", "none")  # In Icons that is one of the choices.
_TEXTS = {*FACTS.values(), *STORY.values()} - {"name", "system"}


@dataclass
class WriteUp:
    """`written` holds unread text by ability, figure or fact. A `problem` rejects the whole character."""

    line: int
    game: Game
    written: dict[str, str] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    powers: list[Power] = field(default_factory=list)
    traits: dict[str, list[Trait]] = field(default_factory=dict)
    history: tuple[KarmaRow, ...] = ()
    warnings: list[str] = field(default_factory=list)
    problem: str = ""

    def add_traits(self, kind: str, text: str) -> None:
        traits, prose = read_traits(text, kind)
        self.traits.setdefault(kind, []).extend(traits)
        self.warnings += [
            f"{quoted(item)} is a sentence, not one of the {kind}, and was left out" for item in prose
        ]

    def file_under(self, findings: Findings) -> None:
        """Add this character to the profiles, or to the rejected with every reason."""
        name = " ".join(self.written.get("name", "").split())
        abilities, problems = self._read_abilities()
        if problems:
            why = "; ".join(problem.why for problem in problems)
            findings.rejected.append(Rejected(problems[0].line, f"{quoted(name)}: {why}" if name else why))
            return
        figures, figure_warnings = read_figures(self.written, abilities, self.game)
        facts = {
            key: " ".join(text.split())
            for key, text in self.written.items()
            if key in _TEXTS and (not says_nothing(text) or (self.game, key, text) == _NO_ORIGIN)
        }
        traits = {"powers": [Trait(power.name, power.number) for power in self.powers], **self.traits}
        findings.profiles.append(
            Profile(
                line=self.line,
                name=name,
                system=self._system(),
                abilities=abilities,
                figures=figures,
                facts=facts,
                traits={kind: each for kind, each in traits.items() if each},
                history=self.history,
                warnings=(*self.warnings, *figure_warnings, *self._power_warnings()),
            )
        )

    def _read_abilities(self) -> tuple[dict[str, int], list[Rejected]]:
        if self.problem:
            return {}, [Rejected(self.line, self.problem)]
        if not any(self.written.get(ability) for ability in self.game.abilities):
            return {}, [Rejected(self.line, "the abilities are blank")]
        readings: dict[str, Reading] = {}
        faults: dict[str, list[str]] = {}
        for ability in self.game.abilities:
            try:
                readings[ability] = self._read_ability(ability)
            except Unreadable as problem:
                faults.setdefault(str(problem), []).append(ability)
        problems = [
            Rejected(self.lines.get(abilities[0], self.line), _said_once(fault, abilities))
            for fault, abilities in faults.items()
        ]
        self.warnings += _ability_warnings(readings)
        return {ability: reading.number for ability, reading in readings.items()}, problems

    def _read_ability(self, ability: str) -> Reading:
        text = self.written.get(ability, "")
        reading = read_rating(text, self.game)
        if reading.number < self.game.lowest:
            raise Unreadable(f"{quoted(text)} is below {self.game.lowest}, the lowest in {self.game.title}")
        return reading

    def _system(self) -> str | None:
        """Two systems share FASERIP's abilities, so only a file that names one has settled it."""
        if self.game is ICONS:
            return "icons"
        named = letters(self.written.get("system", ""))
        return "uh" if named in _UNIVERSAL_HEROES else "msh" if named in _MARVEL else None

    def _power_warnings(self) -> list[str]:
        return [
            f"The rank of {power.name}, {power.number}, comes from its description; check it"
            for power in self.powers
            if power.number is not None and not power.sure
        ]


def _said_once(fault: str, abilities: list[str]) -> str:
    titles = listed(map(str.title, abilities))
    return f"{titles} {fault}" if len(abilities) == 1 else f"{titles}: {fault.removeprefix('is ')}"


def _ability_warnings(readings: dict[str, Reading]) -> list[str]:
    """Two forms would give the same warning seven times, so it is given once."""
    chosen = {ability: reading.number for ability, reading in readings.items() if reading.one_of_several}
    together = len(chosen) > 2
    warnings = [
        f"{ability.title()} {reading.warning}"
        for ability, reading in readings.items()
        if reading.warning and not (together and reading.one_of_several)
    ]
    if together:
        numbers = ", ".join(f"{ability.title()} {number}" for ability, number in chosen.items())
        warnings.append(f"The abilities have more than one value each, and were read as {numbers}")
    return warnings
