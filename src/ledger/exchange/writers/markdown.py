"""Sheets and recaps for a wiki or a forum. Whatever users typed stays text."""

import re
from collections.abc import Iterable, Set

from ledger.exchange.readers.findings import Profile
from ledger.exchange.readers.reader import Reader
from ledger.exchange.readers.vocabulary import STORY
from ledger.exchange.writers.profiles import KEYS, items, label_of, plainest, rating, written
from ledger.reports import Report
from ledger.reports.particulars import GAMES

_MARKUP = re.compile(
    r"""
      [\\`*_\[\]<>&\#~$] | (?<=')' | (?<=!)!
    | ^[-+=] | ^[0-9]+[.)]     # a list or a rule
    | :(?=//) | www\. | @      # a bare address, which many sites make a link
    """,
    re.VERBOSE | re.IGNORECASE,
)
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")


def escaped(text: str) -> str:
    """Text on one line, in which nothing is markup."""
    line = " ".join(_CONTROL.sub(" ", text).split())
    return _MARKUP.sub(lambda markup: f"{markup[0][:-1]}\\{markup[0][-1]}", line).replace("|", "&#124;")


def sheets(profiles: Iterable[Profile]) -> str:
    return "\n".join(plainest(profile, _stat_block, Reader().read_text) for profile in profiles)


def _stat_block(profile: Profile, quote: Set[str]) -> str:
    def text(words: str) -> str:
        return escaped(written(words, quote))

    icons = profile.system == "icons"
    fields = {
        "system": GAMES[profile.system or "msh"],
        **{key: text(words) for key, words in profile.facts.items() if key not in STORY},
        **{ability: rating(profile, number) for ability, number in profile.abilities.items()},
        **{key: rating(profile, n) if key == "resources" else str(n) for key, n in profile.figures.items()},
    }
    order = [key for key in KEYS if key in fields]
    ranked = iter(profile.abilities)  # The games share Strength, but not its place.
    keys = [next(ranked) if key in profile.abilities else key for key in order]
    parts = [
        f"## {text(profile.name)}",
        "\n".join(f"- **{label_of(key, icons=icons)}:** {fields[key]}" for key in keys),
    ]
    for key in profile.traits:
        bullets = "\n".join(f"- {escaped(item)}" for item in items(profile, key, quote))
        parts += [f"**{label_of(key)}**", bullets]
    parts += [f"**{label_of(key)}:** {text(words)}" for key, words in profile.facts.items() if key in STORY]
    return "\n\n".join(parts) + "\n"


def recap(story: Report) -> str:
    """A replay as a list of sentences. A whole campaign has a heading for each session."""
    lines = [f"# {escaped(story['title'])}", ""]
    for entry in story["entries"]:
        text = escaped(entry["text"])
        if any(event["type"] == "session.started" for event in entry["events"]) and not story["session"]:
            lines += ["", f"## {text}", ""] if lines[-1] else [f"## {text}", ""]
        else:
            lines.append(f"- {text} *({escaped(entry['why'])})*" if entry["why"] else f"- {text}")
    return "\n".join(lines) + "\n"
