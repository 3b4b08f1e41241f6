"""Bytes to text."""

import re

from ledger.errors import Refusal

_UNICODE = ["utf_32", "utf_16", "utf_8"]
"""Bytes don't fit these by chance: the first two need a byte-order mark."""

_PREFERRED = [*_UNICODE, "cp1252"]
_ENCODINGS = [*_PREFERRED, "utf_16_le", "utf_16_be"]
# The library's default of 0.2 turns away a short table with one `½`. UTF-16 read a byte at a time scores 4.
_MOST_MESS = 3.0
# Almost any bytes fit the others. Another alphabet then shows as a word of accents, and UTF-8 as `Ã«`.
_GARBLED = re.compile(r"[^\W\x00-\x7f]{4}|[ÂÃ][\xa0-\xbf]|â€|ï»¿")


def decoded(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252."""
    from charset_normalizer import from_bytes

    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=_MOST_MESS, preemptive_behaviour=False)
    fitting = [name for reading in readings for name in reading.could_be_from_charset]
    # The library ranks by likeness to prose, which on a line of ranks and signs can put valid UTF-8 second.
    if encoding := next((name for name in (*_PREFERRED, *fitting) if name in fitting), None):
        text = data.decode(encoding)
        if encoding in _UNICODE or not _GARBLED.search(text):
            return text.removeprefix("\ufeff")
    raise Refusal("This is not a text file in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
