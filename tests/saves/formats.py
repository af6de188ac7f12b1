"""What a save depends on: the database's schema, and each game's saved types."""

import json
from hashlib import sha256
from pathlib import Path

import msgspec
from alembic.script import ScriptDirectory

from delve.kernel.display import Line
from delve.store import database, parcels
from delve.store.schema import whole_schema
from delve.table.record import Record
from delve.table.shelf import SHELF, new_game

HERE = Path(__file__).parent
DATABASE = "delve.sqlite3.xz"
REMAKE = "python -m scripts.keep_saves"


def numbers():
    revision = ScriptDirectory(str(Path(database.__file__).with_name("migrations"))).get_current_head()
    return {"database": revision, "export": parcels.LAYOUT} | {game: box.format for game, box in SHELF.items()}


def current_folder():
    return HERE / "-".join(f"{name}{number}" for name, number in numbers().items())


def kept_folders():
    return sorted(file.parent for file in HERE.glob(f"*/{DATABASE}"))


def _digest(shape):
    return sha256(json.dumps(shape, sort_keys=True).encode()).hexdigest()[:12]


def _without_prose(schema):
    """A docstring is no part of a format. A field that is called `description` is, and holds a schema."""
    if isinstance(schema, dict):
        prose = {key for key in ("description", "title") if isinstance(schema.get(key), str)}
        shape = {key: _without_prose(value) for key, value in schema.items() if key not in prose}
        # A union's order follows the order of imports.
        return shape | {"anyOf": sorted(shape["anyOf"], key=_digest)} if "anyOf" in shape else shape
    return list(map(_without_prose, schema)) if isinstance(schema, list) else schema


def shapes(*types):
    _, components = msgspec.json.schema_components(types)
    return {name: _digest(_without_prose(schema)) for name, schema in sorted(components.items())}


def fingerprint():
    """For each numbered format, a hash of each of its tables or types."""
    tables = sorted(whole_schema().tables.items())
    columns = {name: [(one.name, str(one.type), one.nullable) for one in table.c] for name, table in tables}
    games = {name: new_game(name) for name in SHELF}
    return {
        "database": {name: _digest(shape) for name, shape in columns.items()},
        "export": shapes(parcels.Label, parcels.Head, parcels.Part),
    } | {name: shapes(one.state_type, one.event_type, type(one.content), Record, Line) for name, one in games.items()}
