"""A table with a character to a row. Its columns are found by name."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import zip_longest

from ledger.errors import Refusal
from ledger.exchange.grid import TOTALS, Row
from ledger.exchange.readers.cells import find_cells, has_rank
from ledger.exchange.readers.findings import Findings, quoted
from ledger.exchange.readers.names import is_name
from ledger.exchange.readers.powers import Power, read_powers
from ledger.exchange.readers.roster_headings import ALL_ABILITIES, POWER_RANK, keys_of
from ledger.exchange.readers.sides import holds_sides, section_side, take_side
from ledger.exchange.readers.traits import split_list
from ledger.exchange.readers.vocabulary import (
    FASERIP,
    GAMES,
    LISTS,
    NPC_ROLES,
    Game,
    letters,
)
from ledger.exchange.readers.writeup import WriteUp
from ledger.tracking import Tracker

HEADER_ROWS = 50
"""How far down a table its header may be."""

_SIDE = "side"
_SUBHEADING = re.compile(r"(?:rank|number|num|no|value|val|score|level|roll|max|current)+")


@dataclass(frozen=True)
class Columns:
    """What each column of a table means, in each game whose abilities the table has."""

    headings: list[str]
    keys: dict[Game, list[str]]

    @classmethod
    def find(cls, headings: list[str], first_row: list[str]) -> "Columns | None":
        """The columns, if these are a roster's headings. One column may hold all seven abilities."""
        if headings[-2:-1] == [""] and headings[-1] and len(first_row) > len(headings):
            headings = [*headings, ""]  # A merged heading at the end of the row may have lost its blank.
        keys = {game: keys_of(headings, game) for game in GAMES}
        if complete := {game: found for game, found in keys.items() if set(game.abilities) <= set(found)}:
            return cls(headings, complete)
        found = keys[FASERIP]
        if ALL_ABILITIES not in found and any(found) and not any(map(_holds_all_abilities, headings)):
            place = next((place for place, cell in enumerate(first_row) if _holds_all_abilities(cell)), None)
            if place is not None and place < len(found):
                found[place] = ALL_ABILITIES
        return cls(headings, {FASERIP: found}) if ALL_ABILITIES in found else None

    @property
    def has_names(self) -> bool:
        return any("name" in keys for keys in self.keys.values())

    def with_names(self, rows: list[list[str]]) -> "Columns":
        """Without a Name column, use the nearest unknown column of text to the left of the abilities."""
        if self.has_names:
            return self
        game, keys = next(iter(self.keys.items()))
        first = min(place for place, key in enumerate(keys) if key in (*game.abilities, ALL_ABILITIES))
        for place in reversed(range(first)):
            if not keys[place] and any(re.search(r"[^\W\d]{2}", "".join(row[place:][:1])) for row in rows):
                named = {
                    game: [*keys[:place], "name", *keys[place + 1 :]] for game, keys in self.keys.items()
                }
                return replace(self, keys=named)
        return self

    def with_sides(self, rows: list[list[str]]) -> "Columns":
        """Read an unknown column of PC and NPC, or of hero and villain, whatever it is called."""
        read = self.read_places
        sides = [
            place
            for place, heading in enumerate(self.headings)
            if place not in read and holds_sides(heading, ["".join(row[place : place + 1]) for row in rows])
        ]
        keys = {
            game: [_SIDE if place in sides else key for place, key in enumerate(keys)]
            for game, keys in self.keys.items()
        }
        return replace(self, keys=keys)

    def over(self, cells: list[str]) -> "Columns | None":
        """The columns of both rows, if the row below is the rest of the header, as `Rank, No.` is."""
        parts = [cell == "#" or _SUBHEADING.fullmatch(letters(cell)) is not None for cell in cells]
        if sum(parts) * 2 <= sum(map(bool, cells)) or any(map(str.isdecimal, cells)):
            return None
        headings, merged = [], ""
        for upper, lower, is_part in zip_longest(self.headings, cells, parts, fillvalue=""):
            merged = str(upper) or (merged if is_part else "")
            headings.append(f"{merged} {lower}".strip())
        return Columns.find(headings, [])

    @property
    def read_places(self) -> set[int]:
        return {place for keys in self.keys.values() for place, key in enumerate(keys) if key}

    def write_up(self, line: int, cells: list[str]) -> WriteUp:
        game = max(self.keys, key=lambda game: self._filled(game, cells))
        writeup = WriteUp(line, game)
        entries = _with_power_ranks(list(zip(self.keys[game], cells, strict=False)))
        for key, cell in sorted(entries, key=lambda entry: entry[0] == _SIDE):
            if key and cell:
                _enter(writeup, key, cell)
        if any(cells[len(self.headings) :]):
            writeup.problem = overlong(len(cells), len(self.headings))
        elif len(cells) < len(self.headings) and _ends_in_a_stray_number(writeup):
            writeup.problem = (
                f"the row has {len(cells)} cells for {len(self.headings)} columns; one is missing"
            )
        return writeup

    def _filled(self, game: Game, cells: list[str]) -> float:
        filled = {key for key, cell in zip(self.keys[game], cells, strict=False) if cell}
        return len(filled & set(game.abilities)) / len(game.abilities)


def find_header(rows: list[Row]) -> tuple[int, Columns] | None:
    """The place of a roster's header among the rows, below any title, and its columns."""
    for place, (_, cells) in enumerate(rows[:HEADER_ROWS]):
        below = rows[place + 1][1] if place + 1 < len(rows) else []
        if len(cells) > 1 and (columns := Columns.find(cells, below)):
            return place, columns
    return None


def check_for_missing_columns(rows: list[Row]) -> None:
    """Refuse a table that has most of a roster's header, and say what it lacks."""
    for line, cells in rows[:HEADER_ROWS]:
        for game in GAMES:
            keys = keys_of(cells, game)
            missing = [ability.title() for ability in game.abilities if ability not in keys]
            if 0 < len(missing) <= 2:
                raise Refusal(f"The header on line {line} has no column for {' or '.join(missing)}.")


def turned_upright(rows: list[Row]) -> list[Row] | None:
    """A table with a character to a column, under their names, as one with a character to a row."""
    labels = [cells[0] for _, cells in rows[:HEADER_ROWS]]
    top = next((place for place, (_, cells) in enumerate(rows[:HEADER_ROWS]) if len(cells) > 2), None)
    if top is None or Columns.find(labels[top + 1 :], []) is None:
        return None
    line, (_, *names) = rows[top]
    if not all(is_name(name) and not find_cells(name, FASERIP).fill_the_text for name in names):
        return None
    table = [["Name", *names], *(cells for _, cells in rows[top + 1 :])]
    return [(line, list(column)) for column in zip_longest(*table, fillvalue="") if any(column)]


def read_roster(columns: Columns, rows: list[Row], tracker: Tracker) -> Findings:
    """Read the rows below a roster's header."""
    findings = Findings()
    header = [columns.headings]
    if rows and (both := columns.over(rows[0][1])):
        header, columns, rows = [*header, rows[0][1]], both, rows[1:]
    rows = [(line, cells) for line, cells in rows if cells not in header]
    table = [cells for _, cells in rows if not section_side(cells)]
    columns = columns.with_names(table).with_sides(table)
    findings.warnings += unread_columns(columns.headings, columns.read_places, table)
    width = usual_width(columns.headings, table)
    section = None
    for line, cells in tracker(rows, len(rows), "Reading the roster"):
        if side := section_side(cells):
            section, who = side, "non-player" if side in NPC_ROLES else "player"
            findings.warnings.append(f"Line {line} was read as a heading over {who} characters")
            continue
        writeup = columns.write_up(line, cells)
        if section in NPC_ROLES:
            take_side(writeup, section)
        if len(cells) > width:
            writeup.problem = overlong(len(cells), width)
        if _is_totals(writeup, cells):
            findings.warnings.append(f"Line {line} is a row of totals, and was not read")
        else:
            writeup.file_under(findings)
    return findings


def unread_columns(headings: list[str], read: set[int], table: list[list[str]]) -> list[str]:
    """A warning of the columns that hold something and mean nothing here."""
    unread = [
        quoted(heading) if heading else f"column {place + 1}"
        for place, heading in enumerate(headings)
        if place not in read and any(any(row[place : place + 1]) for row in table)
    ]
    return [f"Columns that were not read: {', '.join(unread)}"] if unread else []


def usual_width(headings: list[str], table: list[list[str]]) -> int:
    """How many cells a row may have: the header's, unless most rows end in a spare delimiter."""
    widths = Counter(map(len, table))
    return max([len(headings), *(width for width, _ in widths.most_common(1))])


def overlong(cells: int, columns: int) -> str:
    return f"the row has {cells} cells for {columns} columns; put quotes around a value that has a delimiter"


def _ends_in_a_stray_number(writeup: WriteUp) -> bool:
    """After six rank words, a bare number is likely to be the Health, moved up by a missing cell."""
    *others, last = (writeup.written.get(ability, "") for ability in writeup.game.abilities)
    return last.isdecimal() and all(has_rank(each, writeup.game) for each in others)


def _is_totals(writeup: WriteUp, cells: list[str]) -> bool:
    ranked = any(has_rank(writeup.written.get(ability, ""), FASERIP) for ability in writeup.game.abilities)
    titled = letters(next(cell for cell in cells if cell)) in TOTALS
    return titled and not ranked and "system" not in writeup.written


def _with_power_ranks(entries: list[tuple[str, str]]) -> list[tuple[str, str]]:
    joined: list[tuple[str, str]] = []
    for key, cell in entries:
        if key != POWER_RANK:
            joined.append((key, cell))
        elif cell and joined[-1][1]:
            joined[-1] = "powers", f"{joined[-1][1]}: {cell}"
    return joined


def _holds_all_abilities(cell: str) -> bool:
    values = _abilities_in(cell)
    return len(values) == len(FASERIP.abilities) and sum(has_rank(value, FASERIP) for value in values) > 3


def _abilities_in(cell: str) -> list[str]:
    count = len(FASERIP.abilities)
    values = find_cells(cell, FASERIP).values
    if len(values) != count and len(listed := split_list(cell)) == count:
        # Each may have its letter, or a remark.
        return [
            re.sub(rf"^{letter}\b[:) ]*", "", item) for letter, item in zip("FASERIP", listed, strict=True)
        ]
    return values


def _enter(writeup: WriteUp, key: str, cell: str) -> None:
    if key == ALL_ABILITIES:
        values = _abilities_in(cell)
        writeup.written |= dict(zip(FASERIP.abilities, values, strict=False))
        if len(values) != len(FASERIP.abilities):
            writeup.problem = f"{quoted(cell)} is not seven ranks"
    elif key == _SIDE:
        take_side(writeup, cell)
    elif key == "powers":
        for item in split_list(cell, at_commas=False):
            unranked = [Power(name, None) for name in split_list(item)]
            writeup.powers += read_powers(item, writeup.game) or unranked
    elif key in LISTS.values():
        writeup.add_traits(key, cell)
    elif key in (*writeup.game.abilities, "resources") and writeup.written.get(key, cell) != cell:
        writeup.written[key] += f" {cell}"  # One column has the rank, and another its number.
    elif writeup.written.setdefault(key, cell) != cell:
        writeup.warnings.append(f"{quoted(cell)} is a second {key.replace('_', ' ')}, and was not read")
