"""Everything that one import has read, gathered into one request."""

from dataclasses import dataclass, field
from typing import TypedDict

from ledger.errors import Refusal
from ledger.exchange.entering import PLACEHOLDER, Entering, log_line
from ledger.exchange.limits import MAX_ROWS
from ledger.exchange.readers.findings import Findings, KarmaRow, Profile
from ledger.names import UnknownName, counted, folded, listed, match
from ledger.requests.import_ import ImportCharacters, ImportKarmaLog, LogLine, ReadyMade, Repeats


class LeftOut(TypedDict):
    """A row or stat block that can't be read without guessing."""

    file: str
    line: int
    why: str


@dataclass
class Haul:
    name: str | None
    character: str | None
    system: str
    npc: bool
    newcomers: list[ReadyMade] = field(default_factory=list)
    lines: list[LogLine] = field(default_factory=list)
    rejected: list[LeftOut] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    closing: dict[str, int] = field(default_factory=dict)
    """The balance on which each character's log ends, where it keeps one."""

    def add(self, file: str, findings: Findings) -> None:
        rejected = [LeftOut(file=file, line=line, why=why) for line, why in findings.rejected]
        self.warnings += [f"{file}: {warning}." for warning in findings.warnings]
        found: list[Profile | KarmaRow] = [*findings.profiles, *self._rows_wanted(file, findings.karma)]
        for each in found:
            try:
                self._take(file, each)
            except Refusal as refusal:
                rejected.append(LeftOut(file=file, line=each.line, why=str(refusal).rstrip(".")))
        self.rejected += sorted(rejected, key=lambda each: each["line"])
        if not self.name and (nameless := sum(not profile.name for profile in findings.profiles)):
            self.warnings.append(
                f"{file}: {counted(nameless, 'character')} had no name, and came in as {PLACEHOLDER}. "
                "`hero rename` gives one."
            )
        if len(self.newcomers) + len(self.lines) > MAX_ROWS:
            raise Refusal(f"One import takes up to {MAX_ROWS:,} characters and lines. Split it.")

    def request(self, repeats: Repeats) -> ImportCharacters | ImportKarmaLog:
        if self.character and not self.lines:
            raise Refusal("--character says whose Karma log it is, and there is none. Did you mean --name?")
        if self.name and not self.newcomers:
            raise Refusal("--name names a stat block, and there is none. Did you mean --character?")
        if self.name and len(self.newcomers) > 1:
            raise Refusal(f"--name names one character, and there are {len(self.newcomers):,}. Leave it out.")
        if not self.lines:
            return ImportCharacters(characters=tuple(self.newcomers))
        log = ImportKarmaLog(name=self.character, lines=tuple(self.lines), repeats=repeats)
        return ImportCharacters(characters=tuple(self.newcomers), log=log) if self.newcomers else log

    def _take(self, file: str, found: Profile | KarmaRow) -> None:
        if isinstance(found, KarmaRow):
            self.lines.append(log_line(found, found.character or None))
            self._follow_balance(found)
            return
        name = self.name or found.name
        entering = Entering(found, self.system)
        self.newcomers.append(entering.newcomer(name or PLACEHOLDER, npc=self.npc))
        self.warnings += [f"{name or f'{file}, line {found.line}'}: {each}." for each in entering.warnings]

    def _follow_balance(self, row: KarmaRow) -> None:
        name = folded(row.character or self.character or "")
        if row.balance is not None:
            self.closing[name] = row.balance
        elif name in self.closing:
            self.closing[name] = row.amount + (0 if row.is_opening else self.closing[name])

    def _rows_wanted(self, file: str, rows: list[KarmaRow]) -> list[KarmaRow]:
        """`--character` takes the whole of one character's log, and only their rows of a team's."""
        names = dict.fromkeys(row.character for row in rows if row.character)
        if not self.character:
            if names and (blank := next((row for row in rows if not row.character), None)):
                raise Refusal(
                    f"{file}: Line {blank.line} names no character, and other lines do. Fill it in."
                )
            return rows
        if len({name.casefold() for name in names}) > 1:
            try:
                wanted = match(self.character, names, "character", alike=str.casefold).casefold()
            except UnknownName:
                raise Refusal(
                    f"{file}: The rows are for {listed(names)}, and none is for {self.character}. "
                    "If that column does not name characters, rename or remove it."
                ) from None
            theirs = [row for row in rows if row.character.casefold() == wanted]
            self.warnings.append(f"{file}: {counted(len(rows) - len(theirs), 'row')} for others left out.")
            rows = theirs
        return [row._replace(character="") for row in rows]
