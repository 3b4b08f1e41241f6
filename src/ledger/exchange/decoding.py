"""Bytes to text."""

import re

from ledger.errors import Refusal

_CERTAIN, _POSSIBLE = ["utf_8", "utf_16", "utf_32"], ["cp1252", "utf_16_le", "utf_16_be"]
# The library's default of 0.2 turns away a short table with one `½`. UTF-16 read a byte at a time scores 4.
_MOST_MESS = 3.0
# Almost any bytes fit Windows-1252. Another alphabet then shows as a word of accents, and UTF-8 as `Ã«`.
_GARBLED = re.compile(r"[^\W\x00-\x7f]{4}|[ÂÃ][\xa0-\xbf]|â€|ï»¿")


def decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes

    found = from_bytes(
        data, cp_isolation=_CERTAIN + _POSSIBLE, threshold=_MOST_MESS, preemptive_behaviour=False
    )
    # `best()` goes by likeness to prose, and so takes the UTF-8 of `note ½` for something else.
    best = min(found, key=lambda each: (each.encoding in _POSSIBLE, each.encoding != "cp1252"), default=None)
    if best is None or (best.encoding in _POSSIBLE and _GARBLED.search(str(best))):
        raise Refusal(
            "not-text", "This is not a text file in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8."
        )
    return str(best)
