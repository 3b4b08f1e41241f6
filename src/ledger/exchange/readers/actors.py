"""Actors exported from Foundry VTT's msh-faserip system. Other systems share its id, so shape decides."""

import json
import re
from collections.abc import Mapping

from ledger.errors import Refusal
from ledger.exchange.limits import MAX_NESTING, MAX_ROWS
from ledger.exchange.readers.dates import DateOrder
from ledger.exchange.readers.findings import Findings, Trait, Unreadable
from ledger.exchange.readers.karma_log import Record, read_records
from ledger.exchange.readers.powers import Power
from ledger.exchange.readers.ratings import read_rating
from ledger.exchange.readers.vocabulary import FASERIP
from ledger.exchange.readers.writeup import WriteUp
from ledger.exchange.text import tidy

_PATHS = {
    "max_health": "attributes.health.max",
    "health": "attributes.health.value",
    "karma": "attributes.karma.value",
    "fund": "karma.advancement",
    "origin": "origin",
    "identity": "identity",
}
_HISTORY = {
    "amount": "amount",
    "why": "description",
    "kind": "type",
    "real_date": "realDate",
    "game_date": "gameDate",
}
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|([\[{])|([\]}])')


def is_json(text: str) -> bool:
    """A forum's `[b]` and a wiki's `{{` also start with a bracket."""
    return re.match(r'\s*(?:\[\s*)*(?:\{\s*["}]|\[\s*[\]\[])', text[:1000]) is not None


def read_actors(text: str, order: DateOrder | None) -> Findings:
    """Read one actor, or a list of them. An actor's place in the list stands for its line."""
    document = parse_json(text)
    actors = document if isinstance(document, list) else [document]
    if len(actors) > MAX_ROWS:
        raise Refusal(f"The list is over the limit of {MAX_ROWS:,} actors. Split it.")
    if not any(_at(_system(actor), "abilities.fighting") for actor in actors):
        raise Refusal("This JSON is not an msh-faserip actor: it has no system.abilities.fighting.")
    findings = Findings()
    for place, actor in enumerate(actors, 1):
        _write_up(place, actor, order).file_under(findings)
    return findings


def parse_json(text: str) -> object:
    depth = 0
    for match in _STRING_OR_BRACKET.finditer(text):
        depth += bool(match[1]) - bool(match[2])
        if depth > MAX_NESTING:
            raise Refusal(f"The JSON is nested over the limit of {MAX_NESTING} levels.")
    try:
        return json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise Refusal(f"Line {error.lineno}, column {error.colno} is not valid JSON: {error.msg}.") from None


def _write_up(place: int, actor: object, order: DateOrder | None) -> WriteUp:
    system = _system(actor)
    written = {key: _text(_at(system, path)) for key, path in _PATHS.items()}
    written |= {ability: _rating(_at(system, f"abilities.{ability}")) for ability in FASERIP.abilities}
    popularity = _at(system, "attributes.popularity")
    written |= {
        "name": _text(_at(actor, "name")),
        "resources": _rating(_at(system, "attributes.resources")),
        "popularity": _text(_at(popularity, "hero.value")) or _text(_at(popularity, "value")),
        "role": "npc" if _at(actor, "type") in ("npc", "villain") else "",
    }
    writeup = WriteUp(place, FASERIP, written)
    for item in _list(_at(actor, "items")):
        _add_item(writeup, item)
    _add_history(writeup, _list(_at(system, "karma.history")), order)
    return writeup


def _add_item(writeup: WriteUp, item: object) -> None:
    name, kind = _text(_at(item, "name")), _at(item, "type")
    if name and kind in ("talent", "contact"):
        writeup.traits.setdefault(f"{kind}s", []).append(Trait(name))
    elif name and kind == "power":
        try:
            reading = read_rating(_rating(_system(item)), FASERIP)
        except Unreadable:
            writeup.powers.append(Power(name, None))
            return
        writeup.powers.append(Power(name, reading.number))
        writeup.warnings += [f"{name}: {reading.warning}"] if reading.warning else []


def _add_history(writeup: WriteUp, history: list[object], order: DateOrder | None) -> None:
    log = Findings()
    records = [{key: _text(_at(row, field)) for key, field in _HISTORY.items()} for row in history]
    read_records([Record(line, text) for line, text in enumerate(records, 1)], order, log)
    writeup.history = tuple(log.karma)
    writeup.warnings += log.warnings
    if log.rejected:
        writeup.problem = f"in item {log.rejected[0].line} of the Karma history, {log.rejected[0].why}"


def _system(document: object) -> object:
    """Foundry called it `data` before version 10."""
    return _at(document, "system") or _at(document, "data")


def _rating(ability: object) -> str:
    return f"{_text(_at(ability, 'rank'))} {_text(_at(ability, 'value'))}".strip()


def _at(document: object, path: str) -> object:
    for key in path.split("."):
        document = document.get(key) if isinstance(document, Mapping) else None
    return document


def _list(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def _text(value: object) -> str:
    """Numbers are parsed as text, to be read by the same rules as a cell. JSON can hold half a character."""
    return tidy(value.encode("utf-8", "replace").decode()).strip() if isinstance(value, str) else ""
