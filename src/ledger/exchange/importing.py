"""Import stat blocks, rosters and Karma logs. However many files there are, it is one entry."""

import shlex
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal, TypedDict, Unpack

from ledger.aggregates import campaign, roster
from ledger.aggregates.fields import Value, put
from ledger.book import Book
from ledger.errors import Refusal
from ledger.exchange.haul import Haul, LeftOut
from ledger.exchange.readers.dates import DateOrder
from ledger.exchange.readers.findings import Findings
from ledger.exchange.readers.reader import Reader
from ledger.exchange.text import name_of, read_bytes
from ledger.inputs import checked_name
from ledger.names import counted, folded, match
from ledger.reports import Report
from ledger.reports.receipts import Receipt, execute
from ledger.reports.sheets import sheet_of
from ledger.requests.import_ import Repeats

_MOST_LISTED = 20


class ImportOptions(TypedDict, total=False):
    name: str | None
    """The name of the one character in the source."""
    character: str | None
    """Whose Karma log it is."""
    system: Literal["msh", "uh"]
    """The game of FASERIP characters that don't say. By default, `msh`."""
    npc: bool
    skip_bad: bool
    """Take what can be read and list the rest, rather than refuse."""
    dates: DateOrder | None
    repeats: Repeats
    """What to do with lines of a log that were imported before. By default, `refuse`."""
    why: str | None
    by: str | None
    request_id: str | None
    dry_run: bool


class Imported(Receipt):
    characters: list[Report]
    """The sheet of each character that the import made or changed."""
    rejected: list[LeftOut]


def import_files(
    book: Book, files: str | Path | Iterable[str | Path], **options: Unpack[ImportOptions]
) -> Imported:
    """Import one file or several, whose kinds are found from their contents. `-` is standard input."""
    sources = [files] if isinstance(files, str | Path) else files
    return _import(book, _read_files(sources, _reader(book, options)), options)


def import_text(book: Book, text: str, **options: Unpack[ImportOptions]) -> Imported:
    """Import pasted text, as `import_files` would a file that held it."""
    return _import(book, [("The text", _reader(book, options).read_text(text))], options)


def _reader(book: Book, options: ImportOptions) -> Reader:
    if (dates := options.get("dates")) not in (None, "day-first", "month-first"):
        raise Refusal(f"The dates can be day-first or month-first, not '{dates}'.")
    return Reader(dates, book.tracker)


def _read_files(sources: Iterable[str | Path], reader: Reader) -> Iterator[tuple[str, Findings]]:
    logs: dict[bytes, str] = {}
    for source in sources:
        file, data = name_of(source), read_bytes(source)
        if data in logs:
            raise Refusal(f"{file} is the same Karma log as {logs[data]}. Give it once.")
        with _about(file):
            sheets = reader.read_file(data)
        for title, findings in sheets.items():
            if findings.karma:
                logs[data] = file
            yield f"{file} ({title})" if len(sheets) > 1 else file, findings


@contextmanager
def _about(file: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{file}: {refusal}") from None


def _import(book: Book, sources: Iterable[tuple[str, Findings]], options: ImportOptions) -> Imported:
    name = options.get("name")
    haul = Haul(
        name=None if name is None else checked_name(name),
        character=options.get("character"),
        system=match(options.get("system", "msh"), ("msh", "uh"), "FASERIP game"),
        npc=options.get("npc", False),
    )
    for file, findings in sources:
        haul.add(file, findings)
    readable = len(haul.newcomers) + len(haul.lines)
    if haul.rejected and not (readable and options.get("skip_bad")):
        raise Refusal(_why_nothing_was_taken(haul.rejected, readable))
    request = haul.request(options.get("repeats", "refuse"))
    # Saving is a single step, so its bar says only that the work goes on.
    for step in book.tracker([request], readable, "Saving"):
        receipt = execute(
            book,
            step,
            why=options.get("why"),
            by=options.get("by"),
            request_id=options.get("request_id"),
            dry_run=options.get("dry_run", False),
        )
    sheets = _sheets_after(book, receipt)
    receipt["warnings"] = [*haul.warnings, *receipt["warnings"], *_unmet_balances(haul.closing, sheets)]
    return Imported(**receipt, characters=sheets, rejected=haul.rejected)


def _unmet_balances(closing: dict[str, int], sheets: list[Report]) -> Iterator[str]:
    """A log's amounts are added to the Karma in hand, which need not be what the log began with."""
    karma = {sheet["name"]: sheet["karma"]["current"] for sheet in sheets if sheet.get("karma")}
    names = {folded(name): name for name in karma}
    for typed, balance in closing.items():
        with suppress(Refusal):  # None of that character's lines was new.
            name = names.get(typed) or match(typed, karma, "character", by_any_word=True)
            if karma[name] != balance:
                yield (
                    f"{name}: the log ends on a balance of {balance:,}, and Karma comes to {karma[name]:,}. "
                    f"If the log is right: `hero adjust {shlex.quote(name)} karma {balance} "
                    '--why "to match the log"`.'
                )


def _why_nothing_was_taken(rejected: list[LeftOut], readable: int) -> str:
    unread = counted(len(rejected), "row or stat block", "rows or stat blocks")
    lines = [f"Nothing was imported: {unread} can't be read."]
    lines += [f"  {each['file']}, line {each['line']}: {each['why']}." for each in rejected[:_MOST_LISTED]]
    if len(rejected) > _MOST_LISTED:
        lines.append(f"  And {len(rejected) - _MOST_LISTED:,} more.")
    rest = f", or add --skip-bad to take the other {readable:,}" if readable else ""
    return "\n".join([*lines, f"Correct the text and import it again{rest}."])


def _sheets_after(book: Book, receipt: Receipt) -> list[Report]:
    """The receipt's changes are laid over the saved sheets, because a dry run has saved none."""
    views = book.views()
    names = views.values(roster.STREAM)
    states: dict[str, dict[str, Value]] = {}
    for event in receipt["events"]:
        name = folded(event["character"] or "")
        if name not in states:
            states[name] = views.values(roster.CHARACTERS[name].of(names).stream)
        for change in event["changes"]:
            put(states[name], change["field"], change["after"])
    rules = views.values(campaign.STREAM)
    return [sheet_of(views, each, rules) for each in book.tracker(states.values(), len(states), "Listing")]
