"""A file as someone saved it, turned into plain text with `\\n` line ends."""

import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ledger.errors import Refusal
from ledger.exchange.decoding import decoded
from ledger.exchange.limits import MAX_BYTES, MAX_LINE_LENGTH, MAX_LINES
from ledger.in_use import refuse_if_in_use

STANDARD_INPUT = "-"

_NOT_TEXT = {
    b"%PDF-": "a PDF. Copy the text out of it and paste that",
    b"PK\x03\x04": "a zipped document. Save it as plain text or CSV",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file. Save it as .xlsx, CSV or plain text",
    b"{\\rtf": "rich text. Save it as plain text",
    b"SQLite format 3": "a database. To copy a ledger, export it as .jsonl and restore that",
}
_UNSEEN = re.compile(
    "\x1b\\[[0-9;]*[A-Za-z]|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff\ud800-\udfff]"
)
_ODD_SPACE = re.compile("[\x0b\x0c\xa0\u2000-\u200a\u2028\u2029\u202f]")


def read_text(source: str | Path) -> str:
    """The text of a file, or of standard input for `-`."""
    data = read_bytes(source)
    try:
        return decode(data)
    except Refusal as refusal:
        raise Refusal(f"{name_of(source)}: {refusal}") from None


def read_bytes(source: str | Path) -> bytes:
    """The bytes of a file, or of standard input for `-`, never reading far past the limit."""
    with opened(source) as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise Refusal(f"{name_of(source)} is over the limit of {MAX_BYTES // 10**6} MB. Split it.")
    return data


@contextmanager
def opened(source: str | Path) -> Iterator[BinaryIO]:
    try:
        if str(source) == STANDARD_INPUT:
            yield sys.stdin.buffer
        else:
            refuse_if_in_use(Path(source))
            with Path(source).open("rb") as file:
                yield file
    except OSError as error:
        raise Refusal(f"Can't read {name_of(source)}: {error.strerror}.") from error


def name_of(source: str | Path) -> str:
    """What a message calls this source."""
    return "standard input" if str(source) == STANDARD_INPUT else str(source)


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252, and tidy the result."""
    for start, what in _NOT_TEXT.items():
        if data.startswith(start):
            raise Refusal(f"This is {what}.")
    return tidy(decoded(data))


def tidy(text: str) -> str:
    """One kind of line end, space and accent, and nothing invisible. Line numbers stay as they were."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    _check_size(text)
    return unicodedata.normalize("NFC", _ODD_SPACE.sub(" ", _UNSEEN.sub("", text)))


def _check_size(text: str) -> None:
    if text.count("\n") > MAX_LINES:
        raise Refusal(f"The text is over the limit of {MAX_LINES:,} lines. Split it.")
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_LINE_LENGTH:
            raise Refusal(f"Line {number} is over the limit of {MAX_LINE_LENGTH:,} characters.")
