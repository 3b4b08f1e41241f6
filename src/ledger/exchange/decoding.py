"""Bytes to text."""

import re

from ledger.errors import Refusal

_DOUBT = {"utf_8": 0, "utf_16": 0, "utf_32": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}
"""How easily bytes fit each by chance. The library's `best()` takes the UTF-8 of `note ½` for cp1252."""

# The library's default of 0.2 turns away a short table with one `½`. UTF-16 read a byte at a time scores 4.
_MOST_MESS = 3.0
# In a reading by chance, another alphabet shows as a word of accents, and UTF-8 as `Ã«`.
_GARBLED = re.compile(r"[^\W\x00-\x7f]{4}|[ÂÃ][\xa0-\xbf]|â€|ï»¿")


def decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes

    found = from_bytes(data, cp_isolation=[*_DOUBT], threshold=_MOST_MESS, preemptive_behaviour=False)
    fitting = [name for each in found for name in each.could_be_from_charset]
    best = min(fitting, key=_DOUBT.__getitem__, default="")
    if best and not (_DOUBT[best] and _GARBLED.search(data.decode(best))):
        return data.decode(best).removeprefix("\ufeff")
    raise Refusal("not-text", "This is not a text file in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
