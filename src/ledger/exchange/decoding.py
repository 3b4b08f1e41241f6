"""Bytes to text."""

import re

from ledger.errors import Refusal

_ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_32", "utf_16_le", "utf_16_be"]
# The library's default of 0.2 turns away a short table with one `½`. UTF-16 read a byte at a time scores 4.
_MOST_MESS = 3.0
# Almost any bytes pass as one of these. Another alphabet then shows as a word of accents, and UTF-8 as `Ã«`.
_GARBLED = re.compile(r"[^\W\x00-\x7f]{4}|[ÂÃ][\xa0-\xbf]|â€")


def decoded(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252."""
    from charset_normalizer import from_bytes

    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=_MOST_MESS, preemptive_behaviour=False)
    # The library ranks by likeness to prose, which on a line of `Gd, Gd, ×` can put valid UTF-8 second.
    best = min(
        readings,
        key=lambda each: (not each.bom, *(name not in each.could_be_from_charset for name in _ENCODINGS[:2])),
        default=None,
    )
    if best is None or (not (best.bom or "utf_8" in best.could_be_from_charset) and _GARBLED.search(str(best))):
        raise Refusal("This is not a text file in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return str(best)
