"""This module prints the JSON Schema of everything on the wire. The client's types are generated from it."""

import sys
from typing import Any

import msgspec

from delve.server.routes.index import FEATURES
from delve.table.registry import GAMES

TYPES = (
    *(kind for feature in FEATURES for kind in feature.WIRE),
    *(kind for entry in GAMES.values() for kind in entry.wire_types),
)


def _for_typescript(schema: dict[str, Any]) -> dict[str, Any]:
    """Adapt a schema for the generator, which reads draft 7's tuples and would make `unknown` of Python's `Any`."""
    if not schema.keys() - {"default"}:
        return {"tsType": "any"}
    if "prefixItems" in schema:
        items = [_for_typescript(item) for item in schema["prefixItems"]]
        return {"type": "array", "items": items, "minItems": schema["minItems"]}
    if "anyOf" in schema:
        return schema | {"anyOf": [_for_typescript(member) for member in schema["anyOf"]]}
    if schema.get("type") == "array":
        return schema | {"items": _for_typescript(schema.get("items", {}))}
    return schema


if __name__ == "__main__":
    schemas, components = msgspec.json.schema_components(TYPES)
    for component in components.values():
        for name, field in component.get("properties", {}).items():
            component["properties"][name] = _for_typescript(field)
    sys.stdout.buffer.write(msgspec.json.encode({"title": "Wire", "anyOf": schemas, "$defs": components}))
