"""Health, Karma, Resources and the other numbers beside the abilities. Junk in one is only a warning."""

import re
from collections.abc import Mapping
from contextlib import suppress

from ledger.exchange.readers.findings import Unreadable, quoted
from ledger.exchange.readers.numbers import plain_digits, whole_number
from ledger.exchange.readers.ratings import Reading, read_rating
from ledger.exchange.readers.tokens import NUMBER, RANK, SIGNED, shape_of, tokenize
from ledger.exchange.readers.vocabulary import FASERIP, FIGURES, ICONS, Game, says_nothing

_KEYS = tuple(dict.fromkeys(FIGURES.values()))
_LONGEST = 300
# A rank word may come first: Shift X (150). A second number may follow only after punctuation or a word.
_FIGURE = re.compile(r"(?:R[-:]?\(?|\()?([NS])(?![NS+-])")
_MAY_BE_NEGATIVE = ("popularity", "civilian_popularity", "karma", "current_health")


def read_figures(
    written: Mapping[str, str], abilities: Mapping[str, int], game: Game
) -> tuple[dict[str, int], list[str]]:
    """The figures that could be read, and warnings. `health` is the maximum."""
    written = _settle_health(dict(written), abilities, game)
    if current := written.pop("current_karma", "").strip():  # Karma beside it is the starting figure.
        written["karma"] = current if not says_nothing(current) else written.get("karma") or current
    figures: dict[str, int] = {}
    warnings: list[str] = []
    for key in _KEYS:
        text = written.get(key, "").strip()[:_LONGEST]
        title = "Stamina" if key == "health" and game is ICONS else key.replace("_", " ").capitalize()
        if says_nothing(text):
            if text and key == "karma":
                figures[key] = 0
            continue
        try:
            reading = read_rating(text, FASERIP) if key == "resources" else _read_figure(text, key, game)
        except Unreadable as problem:
            warnings.append(f"{title} was left out: {problem}")
            continue
        figures[key] = reading.number
        if reading.warning:
            warnings.append(f"{title} {reading.warning}")
    return figures, warnings


def _settle_health(written: dict[str, str], abilities: Mapping[str, int], game: Game) -> dict[str, str]:
    """Find the maximum: Health is the current figure beside Max Health, and in `45/90` if 90 is the sum."""
    if written.get("max_health"):
        written.setdefault("current_health", written.get("health", ""))
        written["health"] = written.pop("max_health")
    pair = re.fullmatch(r"([0-9]{1,6}) ?(?:/|of) ?([0-9]{1,6})", written.get("health", "").strip())
    two_forms = any("/" in written.get(ability, "") for ability in abilities)
    parts = ("strength", "willpower") if game is ICONS else game.abilities[:4]
    if pair and not two_forms and int(pair[1]) <= int(pair[2]) == sum(abilities[part] for part in parts):
        written |= {"current_health": pair[1], "health": pair[2]}
    return written


def _read_figure(text: str, key: str, game: Game) -> Reading:
    reading = _first_number(text, key)
    lowest = game.lowest if key == "health" else 0
    if reading.number < lowest and (game is ICONS or key not in _MAY_BE_NEGATIVE):
        raise Unreadable(f"{quoted(text)} is below {lowest}")
    return reading


def _first_number(text: str, key: str) -> Reading:
    with suppress(Unreadable):
        return Reading(whole_number(text))
    plain = re.sub(r"^- (?=[0-9])", "-", plain_digits(text))
    if working := re.fullmatch(r"[\w +()]+\+[\w ()]+=\s*([0-9]{1,6})", plain):  # 20+30+10+30 = 90
        return Reading(int(working[1]))
    tokens = tokenize(plain, FASERIP)
    shape = shape_of(tokens)
    values = sum(kind in (NUMBER, SIGNED) for kind in shape)
    if figure := _FIGURE.match(shape):
        number = tokens[figure.start(1)].value
        return Reading(number, f"{quoted(text)} was read as {number}" if values > 1 else "")
    if key == "popularity" and shape.startswith(RANK):
        return read_rating(text, FASERIP)
    raise Unreadable(f"{quoted(text)} is not a number")
