"""What is written for a character that the output's encoding lacks, as on a Windows pipe."""

import codecs

_PLAIN = {
    "→": "->",
    "…": "...",
    "·": "-",
    "•": "*",
    "“": '"',
    "”": '"',
    **dict(zip("─│└┤┬", "-|+++", strict=True)),
    **dict(zip("░▁▂▃▄▅▆▇█", ".__--==##", strict=True)),
}


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """A sign gets its likeness in ASCII. Anything else is spelled out, so that two names still differ."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    lacking = error.object[error.start : error.end]
    return "".join(_PLAIN.get(each) or ascii(each)[1:-1] for each in lacking), error.end


STAND_INS = "hero-stand-ins"
"""The name to give a stream as its `errors`."""

codecs.register_error(STAND_INS, _stand_in)
