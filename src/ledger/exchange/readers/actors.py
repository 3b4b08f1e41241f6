"""Actors exported from Foundry VTT's msh-faserip system. Other systems share its id, so shape decides."""

import json
import re
from collections.abc import Mapping

from ledger.errors import Refusal
from ledger.exchange.files import tidy
from ledger.exchange.limits import MAX_NESTING, MAX_ROWS, over_limit
from ledger.exchange.readers.contents import Contents, Trait
from ledger.exchange.readers.dates import DateOrder
from ledger.exchange.readers.karma_log import read_rows
from ledger.exchange.readers.log_columns import RawRow
from ledger.exchange.readers.powers import Power
from ledger.exchange.readers.ratings import read_rating
from ledger.exchange.readers.raw_character import RawCharacter
from ledger.exchange.readers.vocabulary import FASERIP
from ledger.exchange.remarks import Remark, Unreadable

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


def read_actors(text: str, order: DateOrder | None) -> Contents:
    """Read one actor, or a list of them. An actor's place in the list stands for its line."""
    document = _parsed(text)
    actors = document if isinstance(document, list) else [document]
    if len(actors) > MAX_ROWS:
        raise over_limit("The list", MAX_ROWS, "actors")
    if not any(_at(_system(actor), "abilities.fighting") for actor in actors):
        raise Refusal(
            "not-an-actor", "This JSON is not an msh-faserip actor: it has no system.abilities.fighting."
        )
    contents = Contents()
    for place, actor in enumerate(actors, 1):
        _character(place, actor, order).add_to(contents)
    return contents


def _parsed(text: str) -> object:
    depth = 0
    for match in _STRING_OR_BRACKET.finditer(text):
        depth += bool(match[1]) - bool(match[2])
        if depth > MAX_NESTING:
            raise over_limit("The JSON", MAX_NESTING, "levels of nesting")
    try:
        return json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        facts = {"line": error.lineno, "column": error.colno, "why": error.msg}
        raise Refusal("not-json", "Line {line}, column {column} is not valid JSON: {why}.", **facts) from None


def _character(place: int, actor: object, order: DateOrder | None) -> RawCharacter:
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
    raw = RawCharacter(place, FASERIP, written)
    for each in _list(_at(actor, "items")):
        _add_item(raw, each)
    history, log = enumerate(_list(_at(system, "karma.history")), 1), Contents(warnings=raw.warnings)
    rows = [
        RawRow(item, {key: _text(_at(row, path)) for key, path in _HISTORY.items()}) for item, row in history
    ]
    read_rows(rows, order, log)
    raw.history = tuple(log.karma)
    for item, why in log.rejected[:1]:
        raw.problem = Remark("bad-history", item=item, cause=why)
    return raw


def _add_item(raw: RawCharacter, item: object) -> None:
    name, kind = _text(_at(item, "name")), _at(item, "type")
    if name and kind in ("talent", "contact"):
        raw.traits.setdefault(f"{kind}s", []).append(Trait(name))
    elif name and kind == "power":
        try:
            number, doubt = read_rating(_rating(_system(item)), FASERIP)
        except Unreadable:
            number, doubt = None, None
        raw.powers.append(Power(name, number))
        if doubt:
            raw.warn("about-each", what=[name], cause=doubt)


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
