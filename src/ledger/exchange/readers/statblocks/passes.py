"""Read every stat block in a text.

Layouts differ in how they tie a value to an ability: by a header, by a label, or by order alone. A pass for
each turns a set of abilities into a write-up, and the lines left around each write-up give the rest.
"""

from itertools import pairwise

from ledger.exchange.readers.findings import Findings
from ledger.exchange.readers.statblocks.details import read_details
from ledger.exchange.readers.statblocks.fields import into_fields
from ledger.exchange.readers.statblocks.labeled import OTHER_FORM, find_labeled
from ledger.exchange.readers.statblocks.lines import Line, plain_lines
from ledger.exchange.readers.statblocks.tables import find_tables
from ledger.exchange.readers.statblocks.titles import find_name, introduces_a_form, start_of_next
from ledger.exchange.readers.statblocks.unlabeled import find_unlabeled
from ledger.exchange.readers.traits import without_quotes
from ledger.exchange.readers.writeup import WriteUp
from ledger.tracking import Tracker, untracked

_MODEL_LINES = 40


def read_stat_blocks(text: str, tracker: Tracker = untracked) -> Findings:
    pieces = list(find_tables(list(plain_lines(text))))
    fields = into_fields(tracker(pieces, len(pieces), "Reading stat blocks"))
    writeups: list[WriteUp] = []
    gaps: list[list[Line]] = [[]]  # The lines before, between and after the write-ups.
    for piece in find_unlabeled(find_labeled(fields)):
        if isinstance(piece, Line):
            gaps[-1].append(piece)
        elif writeups and "name" not in piece.written and gaps[-1] and introduces_a_form(gaps[-1][-1]):
            gaps[-1].append(Line(piece.line, "", label=OTHER_FORM))
        else:
            writeups.append(piece)
            gaps.append([])
    findings = Findings()
    if not writeups:
        return findings
    model = gaps[0][-_MODEL_LINES:]
    starts = [
        len(gap) if "name" in following.written else start_of_next(gap, model)
        for gap, following in zip(gaps[1:], writeups[1:], strict=False)
    ]
    starts = [_start_of_first(gaps, starts), *starts, len(gaps[-1])]
    for writeup, ((before, start), (after, end)) in zip(
        writeups, pairwise(zip(gaps, starts, strict=True)), strict=True
    ):
        _name(writeup, before[start:])
        read_details(writeup, before[start:], after[:end])
        if not writeup.written.get("name") and "real_name" in writeup.written:
            writeup.written["name"] = writeup.written["real_name"]
        writeup.file_under(findings)
    return findings


def _start_of_first(gaps: list[list[Line]], starts: list[int]) -> int:
    """Pass over the file's own title, which shows as more lines above the first block than the second."""
    depth = len(gaps[1]) - starts[0] if starts else 0
    start = len(gaps[0]) - depth
    return start if depth and start > 0 and gaps[0][start].after_gap and find_name(gaps[0][start:]) else 0


def _name(writeup: WriteUp, above: list[Line]) -> None:
    if "name" not in writeup.written and (line := find_name(above)):
        writeup.written["name"] = without_quotes((line.value or line.text).strip(" \t|").removesuffix(":"))
