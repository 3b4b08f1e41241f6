"""Where one stat block ends and the next begins, which is a matter of finding its name."""

import re

from ledger.exchange.readers.names import is_name
from ledger.exchange.readers.statblocks.lines import Line
from ledger.exchange.readers.vocabulary import FACTS, FIGURES, LISTS

_FORM = re.compile(r"^as |\b(?:forms?|armou?r|(?:battle)?suit|mode|alter ego|transform\w*|when|while)\b")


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
    start = _title_of_next(between, model)
    return start - _figures_over_title(between[: start + 1], model) if start < len(between) else start


def _figures_over_title(lines: list[Line], model: list[Line]) -> int:
    """How many figures just above the last line, a title, are ones that the earlier block already has."""
    first = len(lines) - 1
    while first and lines[first - 1].label in FIGURES and not lines[first].after_gap:
        first -= 1
    earlier = {line.label for line in (*model, *lines[:first])}
    if lines[first].after_gap and first < len(lines) - 1 and lines[first].label in earlier:
        return len(lines) - 1 - first
    title = find_name(model)
    leading = (
        {line.label for line in model[: model.index(title)] if line.label in FIGURES} if title else set()
    )
    count = 0
    while count + 1 < len(lines) and lines[-2 - count].label in leading:
        leading.remove(lines[-2 - count].label)
        count += 1
    return count


def _title_of_next(between: list[Line], model: list[Line]) -> int:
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


def introduces_a_form(line: Line) -> bool:
    """Whether the abilities below are the same character's, as after `In human form:`."""
    text = line.text.casefold()
    is_a_sentence = not _is_title(line) or text.startswith(("in ", "as ", "when ", "while ", "with"))
    return text.endswith(":") and is_a_sentence and _FORM.search(text) is not None


def _is_title(line: Line) -> bool:
    if line.label or line.bullet:
        return False
    if line.heading:
        return line.text.startswith('"') or is_name(line.text)
    return is_name(line.text) and not re.search(r"[:|]\s*\w", line.text)


def _trails(line: Line, above: set[str]) -> bool:
    """Whether this is a field that, in this file, comes after the abilities that it belongs with."""
    return (line.label in FIGURES or line.label in LISTS) and line.label not in above
