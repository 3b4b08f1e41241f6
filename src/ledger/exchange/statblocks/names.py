"""Where one stat block ends and the next begins, which is a matter of finding its name."""

import re

from ledger.exchange.statblocks.lines import Line
from ledger.exchange.vocabulary import FACTS, FIGURES, LISTS, says_nothing

_GENERIC = frozenset(
    """a ability abilities and attribute attributes block character characters code codes current faserip game
    hero heroes icons information initial level marvel msh name npc number numbers only primary rank ranks
    roll rpg score secondary sheet stat statistic statistics stats super superheroes the value values variable
    health karma resources popularity""".split()  # noqa: SIM905
)
_LONGEST = 80


def is_name(text: str) -> bool:
    """Whether this could be what someone is called, rather than a sentence or a heading such as `Stats`."""
    text = text.strip(" \t|:")
    words = re.findall(r"[^\W\d_]+", text.casefold())
    if len(text) > _LONGEST or says_nothing(text) or _GENERIC.issuperset(words) or "://" in text:
        return False
    return len(text.split()) <= (4 if text.endswith((".", "!", "?")) else 10)


def find_name(lines: list[Line]) -> Line | None:
    """The line that names the character, among those above its abilities."""
    fields = [line for line in lines if FACTS.get(line.label) == "name" and line.value]
    headings = [line for line in reversed(lines) if line.heading and _is_title(line)]
    plain = [line for line in lines if _is_title(line)]
    with_colon = [line for line in lines if not line.label and not line.bullet and is_name(line.text)]
    return next(iter(fields + headings + plain + with_colon), None)


def start_of_next(between: list[Line], model: list[Line]) -> int:
    """Which of the lines between two sets of abilities is the first of the second stat block.

    `model` is what stood above the file's first set: people lay out every block in a file alike.
    """
    above = {line.label for line in model}
    earliest = 1 + max((place for place, line in enumerate(between) if _trails(line, above)), default=-1)
    places = range(earliest, len(between))
    fields = [place for place in places if FACTS.get(between[place].label) == "name"]
    headings = [place for place in places if between[place].heading and _is_title(between[place])]
    if fields or headings:
        return min(fields[-1:] + headings[-1:])
    titles = [place for place in places if _is_title(between[place])]
    opening = [place for place in titles if between[place].after_gap]
    depths = {len(model) - place for place, line in enumerate(model) if _is_title(line)}
    alike = [place for place in opening or titles if len(between) - place in depths]
    if alike or opening:
        return alike[0] if alike else opening[-1]
    start = len(between)
    while start > earliest and between[start - 1].label and between[start - 1].label in above:
        start -= 1
    return start


def _is_title(line: Line) -> bool:
    if line.label or line.bullet:
        return False
    if line.heading:
        return line.text.startswith('"') or is_name(line.text)
    return is_name(line.text) and not re.search(r"[:|]\s*\w", line.text)


def _trails(line: Line, above: set[str]) -> bool:
    """Whether this is a field that, in this file, comes after the abilities that it belongs with."""
    return (line.label in FIGURES or line.label in LISTS) and line.label not in above
