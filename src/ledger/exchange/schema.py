"""The JSON Schema of one line of an exported ledger. `python -m ledger.exchange.schema` prints it."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from ledger.aggregates.event import Event
from ledger.aggregates.journal import Entry
from ledger.aggregates.registry import stored_types
from ledger.aggregates.stored import Frozen
from ledger.exchange.archive import Header


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def line_schema() -> dict[str, Any]:
    events = [kind for kind in stored_types() if issubclass(kind, Event)]
    kinds: list[type[Frozen]] = [Header, Entry, *events]
    _, models = models_json_schema([(kind, "validation") for kind in kinds], schema_generator=_Untitled)
    shared = _factored_out(models["$defs"], [kind.__name__ for kind in events])
    any_event = {"oneOf": [_line({"const": kind.topic}, _ref(kind.__name__)) for kind in events]}
    in_format_1 = {"pattern": r"\.v1$"}, {"type": "object"}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "One line of a hero-ledger export",
        "description": "The first line is the header. Each later line is an entry with its events. "
        "The states of format 1 are as that release's own schema gives them.",
        "oneOf": [
            _ref("Header"),
            _line({"const": Entry.topic}, _ref("Entry"), events={"type": "array", "items": any_event}),
            _line(*in_format_1, events={"type": "array", "items": _line(*in_format_1)}),
        ],
        "$defs": {"Event": shared, **models["$defs"]},
    }


def _factored_out(definitions: dict[str, Any], events: list[str]) -> dict[str, Any]:
    """What all events have, which is then said once."""
    for name in events:
        event = definitions[name]
        shared = {key: event["properties"].pop(key) for key in Event.model_fields}
        event |= {**_ref("Event"), "unevaluatedProperties": event.pop("additionalProperties")}
    return {"properties": {key: shared[key] for key in shared if key not in ("stream", "version")}}


def _ref(name: str) -> dict[str, str]:
    return {"$ref": f"#/$defs/{name}"}


def _line(topic: object, state: object, **more: object) -> dict[str, Any]:
    properties = {"topic": topic, "state": state, **more}
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


if __name__ == "__main__":
    print(json.dumps(line_schema(), indent=1))
