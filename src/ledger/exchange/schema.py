"""The JSON Schema of one line of an exported ledger. `python -m ledger.exchange.schema` prints it."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from ledger.aggregates.event import Event
from ledger.aggregates.journal import Entry
from ledger.aggregates.registry import stored_types
from ledger.aggregates.stored import Frozen, Stored
from ledger.exchange.archive import Header


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def line_schema() -> dict[str, Any]:
    event_types = [kind for kind in stored_types() if issubclass(kind, Event)]
    kinds: list[type[Frozen]] = [Header, Entry, *event_types]
    _, models = models_json_schema([(kind, "validation") for kind in kinds], schema_generator=_Untitled)
    events = {"type": "array", "items": {"oneOf": [_typed(kind) for kind in event_types]}}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "One line of a hero-ledger export",
        "description": "The first line is the header. Each later line is an entry with its events.",
        "oneOf": [{"$ref": "#/$defs/Header"}, _typed(Entry, events=events)],
        **models,
    }


def _typed(kind: type[Stored], **more: object) -> dict[str, Any]:
    properties = {"topic": {"const": kind.topic}, "state": {"$ref": f"#/$defs/{kind.__name__}"}, **more}
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


if __name__ == "__main__":
    print(json.dumps(line_schema(), indent=1))
