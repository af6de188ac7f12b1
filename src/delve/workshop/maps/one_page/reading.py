"""This module reads a One Page Dungeon's JSON, and refuses a file that is damaged or too large."""

import json
import re
from enum import IntEnum
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from delve.games.multiverse.map.terrain import MAX_SIDE
from delve.kernel.prompts import Refusal

MAX_BYTES = 2 * 1024 * 1024
MAX_SQUARES = MAX_SIDE - 2
"""A dungeon is this many squares across at most, which leaves room for the rock around it."""
MAX_TEXT = 1000
MOST = {"rects": 2000, "doors": 1000, "notes": 35, "columns": 1000, "water": 12_000}
_THINGS = {"rects": "rooms and passages", "water": "squares of water"}

Whole = Annotated[int, Meta(ge=-10_000, le=10_000)]
Coordinate = Annotated[float, Meta(ge=-10_000, le=10_000)]
Side = Annotated[int, Meta(ge=1, le=10_000)]
Text = Annotated[str, Meta(max_length=MAX_TEXT)]


class DoorKind(IntEnum):
    GAP, DOOR, NARROW, WAY_OUT, PORTCULLIS, DOUBLE, SECRET, STEEL, STAIRS_DOWN, STEPS = range(10)


class Rect(Struct, frozen=True):
    x: Whole
    y: Whole
    w: Side
    h: Side
    rotunda: bool = False
    ending: bool = False


class Door(Struct):
    x: Whole
    y: Whole
    type: int = DoorKind.DOOR


class Spot(Struct):
    x: Coordinate
    y: Coordinate


class Note(Struct):
    text: Text
    pos: Spot
    ref: Annotated[str, Meta(max_length=8)] | Whole = ""


class Export(Struct):
    rects: Annotated[list[Rect], Meta(min_length=1)]
    title: Text | None = None
    story: Text | None = None
    doors: list[Door] | None = None
    notes: list[Note] | None = None
    columns: list[Spot] | None = None
    water: list[Spot] | None = None


def is_one_page(file: bytes) -> bool:
    """Say whether a file is meant as a One Page Dungeon, even if it is cut off."""
    start = file[:MAX_BYTES].decode(json.detect_encoding(file), "replace")
    return start.lstrip().startswith("{") and bool(re.search(r'"rects"\s*:', start)) and '"resolution"' not in start


def read(file: bytes) -> Export:
    if len(file) > MAX_BYTES:
        raise Refusal(f"This One Page Dungeon is larger than {MAX_BYTES >> 20} MB. The generator's are under 0.1 MB.")
    try:
        document = json.loads(file)
    except json.JSONDecodeError as error:
        raise Refusal(f"The file is cut off or damaged at line {error.lineno}. Export or copy it again.") from None
    except UnicodeDecodeError:
        raise Refusal("The file is not UTF-8 text. Export it again, or save it as UTF-8.") from None
    except (ValueError, RecursionError):
        raise Refusal("This One Page Dungeon is damaged, so export it again.") from None
    for key, most in MOST.items():
        if isinstance(listed := document.get(key), list) and len(listed) > most:
            raise Refusal(f"The dungeon has more than {most:,} {_THINGS.get(key, key)}. Generate a smaller one.")
    try:
        return msgspec.convert(document, Export, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal(f"This One Page Dungeon is damaged, so export it again. {error}.") from None
    except UnicodeError:
        raise Refusal("This One Page Dungeon has damaged text in it, so export it again.") from None
