"""Stored keys and values in a Judge's words."""

from functools import cache
from typing import Any

from ledger.aggregates import campaign, character, encounter, generation, pool, roster
from ledger.aggregates.fields import Family, Field, Value

_DECLARED = [
    declared
    for module in (character, generation, pool, roster, campaign, encounter)
    for declared in vars(module).values()
    if isinstance(declared, Field | Family)
]
_FIELDS = {each.key: each for each in _DECLARED if isinstance(each, Field)}
_FAMILIES = {each.prefix: each for each in _DECLARED if isinstance(each, Family)}


@cache
def field_for(key: str) -> Field[Any]:
    prefix, colon, name = key.partition(":")
    if colon and prefix in _FAMILIES:
        return _FAMILIES[prefix][name]
    return _FIELDS.get(key, Field(key, None))


def shown(key: str, value: Value) -> str:
    """A value as it reads in `Karma 50 → 90` or `Stunned no → 3 turns`."""
    prefix = key.partition(":")[0]
    if prefix == character.CONDITION.prefix:
        return "no" if value is None else encounter.duration(value) if value else "yes"
    if prefix == character.PENDING.prefix and value:
        return str(value["kind"])
    if value is None:
        default = field_for(key).default
        return "no" if isinstance(default, bool) else "0" if default == 0 and ":" not in key else "none"
    if isinstance(value, bool | dict):
        return "yes" if value else "no"
    return f"{value:,}" if isinstance(value, int) else str(value)
