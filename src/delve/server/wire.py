"""Prints the JSON Schema of everything on the wire. The client's types are generated from it."""

import sys

import msgspec

from delve.games.adventurers.catalog import Catalog
from delve.games.adventurers.view_types import View
from delve.games.multiverse.openings import Compendium
from delve.games.multiverse.view_types import Battle, Cue
from delve.server.features import FEATURES

TYPES = (*(kind for feature in FEATURES for kind in feature.WIRE), Catalog, View, Compendium, Battle, Cue)

if __name__ == "__main__":
    schemas, components = msgspec.json.schema_components(TYPES)
    for component in components.values():
        for name, field in component.get("properties", {}).items():
            if not field.keys() - {"default"}:
                component["properties"][name] = {"tsType": "any"}
    sys.stdout.buffer.write(msgspec.json.encode({"title": "Wire", "anyOf": schemas, "$defs": components}))
