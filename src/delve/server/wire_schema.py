"""This module prints the JSON Schema of everything on the wire. The client's types are generated from it."""

import sys
from typing import Any

import msgspec

from delve.games.adventurers.model.view_types import AdventurersView
from delve.games.adventurers.view.catalog import Catalog
from delve.games.multiverse.model.view_types import Cue, MultiverseView
from delve.games.multiverse.quick_start import Compendium
from delve.server.routes.index import FEATURES

TYPES = (
    *(kind for feature in FEATURES for kind in feature.WIRE),
    Catalog,
    AdventurersView,
    Compendium,
    MultiverseView,
    Cue,
)


def _for_typescript(schema: dict[str, Any]) -> dict[str, Any]:
    """Adapt a schema for the generator, which reads draft 7's tuples and would make `unknown` of Python's `Any`."""
    if not schema.keys() - {"default"}:
        return {"tsType": "any"}
    if "prefixItems" in schema:
        return {"type": "array", "items": schema["prefixItems"], "minItems": schema["minItems"]}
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
