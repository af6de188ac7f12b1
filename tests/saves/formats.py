"""What a save depends on: the database's schema, and each game's saved types."""

import json
from collections import defaultdict
from hashlib import sha256
from pathlib import Path

import msgspec
from alembic.script import ScriptDirectory

from delve.kernel.display import Line
from delve.store import database, exports
from delve.store.schema import metadata
from delve.table.record import Record
from delve.table.registry import GAMES, new_game

HERE = Path(__file__).parent
DATABASE = "delve.sqlite3.xz"
REMAKE = "python -m scripts.keep_saves"


def numbers():
    revision = ScriptDirectory(str(Path(database.__file__).with_name("migrations"))).get_current_head()
    return {"database": revision, "export": exports.LAYOUT} | {game: box.format for game, box in GAMES.items()}


def current_folder():
    return HERE / "-".join(f"{name}{number}" for name, number in numbers().items())


def kept_folders():
    return sorted(file.parent for file in HERE.glob(f"*/{DATABASE}"))


def _digest(shape):
    return sha256(json.dumps(shape, sort_keys=True).encode()).hexdigest()[:12]


def _label(schema):
    """A type is known by its tag and its fields, as a save knows it, so a class can be moved or renamed."""
    fields = schema.get("properties", {})
    tags = [f"{name}={field['enum'][0]}" for name, field in fields.items() if field.keys() == {"enum"}]
    return tags[0] if len(tags) == 1 and tags[0].startswith(next(iter(fields))) else ",".join(fields)


def _as_saved(schema, labels):
    """A docstring is no part of a format. A field that is called `description` is, and holds a schema."""
    if isinstance(schema, dict):
        prose = {key for key in ("description", "title") if isinstance(schema.get(key), str)}
        shape = {key: _as_saved(value, labels) for key, value in schema.items() if key not in prose}
        # A union's order follows the order of imports.
        return shape | {"anyOf": sorted(shape["anyOf"], key=_digest)} if "anyOf" in shape else shape
    if isinstance(schema, list):
        return [_as_saved(item, labels) for item in schema]
    return labels.get(schema, schema)


def shapes(*types):
    _, components = msgspec.json.schema_components(types)
    labels = {f"#/$defs/{name}": _label(schema) for name, schema in components.items()}
    digests = defaultdict(list)
    for schema in components.values():
        digests[_label(schema)].append(_digest(_as_saved(schema, labels)))
    return {label: " ".join(sorted(digests[label])) for label in sorted(digests)}


def fingerprint():
    """For each numbered format, a hash of each of its tables or types."""
    tables = sorted(metadata.tables.items())
    columns = {name: [(column.name, str(column.type), column.nullable) for column in table.c] for name, table in tables}
    games = {name: new_game(name) for name in GAMES}
    return {
        "database": {name: _digest(shape) for name, shape in columns.items()},
        "export": shapes(exports.ExportVersion, exports.ExportHeader, exports.Part),
    } | {
        name: shapes(game.state_type, game.event_type, type(game.content), Record, Line) for name, game in games.items()
    }
