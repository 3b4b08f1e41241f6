"""Karma statements, rosters and rolls as rows of cells."""

from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import compress
from typing import NamedTuple

from ledger.aggregates.character import NAME
from ledger.aggregates.fields import Figure, Values
from ledger.book import Book
from ledger.exchange.readers.contents import Contents, ParsedCharacter
from ledger.exchange.readers.roster_columns import Columns
from ledger.exchange.writers.characters import KEYS, items_of, label_of, numbers_of, plainest
from ledger.games import game_in
from ledger.reports.sessions import Calendar, Session
from ledger.reports.standing import Standing
from ledger.reports.statements import statement_lines

Cell = str | int | None


class Table(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: list[Sequence[Cell]]


_STATEMENT = {
    "Entry": "entry",
    "Date": "date",
    "Game Date": "game_date",
    "Session": "session",
    "By": "by",
    "Type": "kind",
    "Amount": "amount",
    "Balance": "balance",
    "Reason": "why",
    "Nominal": "nominal",
    "Status": "status",
}
_ROLL = ("purpose", "rank", "die", "total", "color", "result", "margin", "karma")
_ROSTER_HEADINGS = ["Name", *map(label_of, KEYS)]


def statements(
    book: Book, characters: Mapping[str, Values], session: Session | None, *, corrected: bool
) -> Table:
    rows: list[Sequence[Cell]] = []
    for stream, values in book.tracker(characters.items(), len(characters), "Exporting"):
        currency = game_in(values).currency
        lines = statement_lines(book, stream, Figure(currency.label, ((currency, 1),)), corrected=corrected)
        rows += [
            [NAME.of(values), *(line[key] for key in _STATEMENT.values()), currency.label]
            for line in lines
            if session is None or line["session_number"] == session.number
        ]
    return Table("Karma", ["Character", *_STATEMENT, "Currency"], rows)


def rolls(book: Book, characters: Mapping[str, Values], session: Session | None, *, corrected: bool) -> Table:
    """As booked, a roll that was undone or amended stays, and says so."""
    views = book.views()
    calendar, standing = Calendar(views), Standing.of(views)
    query = (
        f"SELECT written, entry, stream, typed, success, {', '.join(_ROLL)} FROM rolls ORDER BY entry, rowid"
    )
    rows: list[Sequence[Cell]] = []
    for written, entry, stream, typed, success, *roll in views.query(query):
        during, counts = calendar.holding(entry), standing.counts(written, entry)
        if stream in characters and session in (None, during) and (counts or not corrected):
            dice = None if typed is None else "typed" if typed else "rolled"
            status = "standing" if counts else standing.status(entry).replace("standing", "undone")
            place = [views.name_of(stream), entry, during.title if during else None]
            rows.append([*place, *roll, "yes" if success else "no", dice, status])
    headings = ["Character", "Entry", "Session", *map(str.title, _ROLL), "Success", "Dice", "Status"]
    return Table("Rolls", headings, rows)


def roster(characters: Iterable[ParsedCharacter]) -> Table:
    """Only the columns that someone uses are written."""
    columns = Columns.find(_ROSTER_HEADINGS, [])
    assert columns is not None

    def read_back(row: list[Cell]) -> Contents:
        columns.character_in(0, ["" if cell is None else str(cell) for cell in row]).add_to(
            found := Contents()
        )
        return found

    rows = [plainest(each, _roster_row, read_back) for each in characters]
    used = [any(cell is not None for cell in column) for column in zip(*rows, strict=True)]
    return Table("Roster", [*compress(_ROSTER_HEADINGS, used)], [[*compress(row, used)] for row in rows])


def _roster_row(character: ParsedCharacter, quote: Set[str]) -> list[Cell]:
    cells: dict[str, Cell] = {"system": character.system, **character.facts, **numbers_of(character)}
    cells |= {key: "; ".join(items_of(character, key, quote)) for key in character.traits}
    return [character.name, *map(cells.get, KEYS)]
