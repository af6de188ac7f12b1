"""This module makes a keyed dungeon for the Guide out of a floor plan.

1. The floor is cut into rooms, doors and stretches of passage, which are linked where they touch.
2. A door or a stretch that only joins two others is folded into their link, and a dead end is dropped.
3. `chart_layout` gives what is left its cells, and `_stocked` says what the rooms hold.
"""

from dataclasses import dataclass, field
from itertools import cycle
from random import Random

from msgspec.structs import replace

from delve.games.adventurers.model.entries import (
    MAX_DOORS,
    MAX_ROOMS,
    Holding,
    KeyedDoor,
    KeyedDungeon,
    KeyedRoom,
    RoomFeature,
)
from delve.kernel.prompts import Refusal
from delve.workshop.maps.geometry import Square
from delve.workshop.maps.one_page import chart_layout
from delve.workshop.maps.one_page.floor_plan import FloorPlan, Room, beside, steps_from
from delve.workshop.maps.one_page.reading import DoorKind

DOOR_NAMES = {
    DoorKind.SECRET: "", DoorKind.PORTCULLIS: "a portcullis", DoorKind.STEEL: "a steel door",
    DoorKind.DOUBLE: "a double door", DoorKind.DOOR: "a door", DoorKind.STEPS: "a flight of steps",
    DoorKind.NARROW: "a narrow arch", DoorKind.GAP: "an open passage",
}  # fmt: skip
"""A passage with several doors in it goes by the first of these."""
STOCK: tuple[tuple[Holding, ...], ...] = (
    ("strays", "clue"), ("wonder",), ("monsters", "treasure"), ("supplies", "treasure"), ("trap", "clue"),
    ("monsters", "clue"), ("trap", "treasure"), ("elite", "hoard"),
)  # fmt: skip
"""Stocked rooms hold these in turn, from the entrance inward."""
MAX_STOCKED = 2 * len(STOCK)
MAX_PASSAGE = 2000


@dataclass(eq=False)
class _Part:
    squares: frozenset[Square]
    room: Room | None = None
    door: DoorKind = DoorKind.GAP
    way_out: bool = False
    kept: bool = False
    links: dict["_Part", DoorKind] = field(default_factory=dict)

    @property
    def center(self) -> tuple[float, float]:
        return sum(x for x, _ in self.squares) / len(self.squares), sum(y for _, y in self.squares) / len(self.squares)


def _link(first: _Part, second: _Part, *kinds: DoorKind) -> None:
    kind = next((kind for kind in DOOR_NAMES if kind in kinds), DoorKind.GAP)
    # Of two ways between the same areas, the party takes the one that it can see.
    if first.links.get(second, DoorKind.SECRET) == DoorKind.SECRET:
        first.links[second] = second.links[first] = kind


def _parts(plan: FloorPlan) -> dict[Square, _Part]:
    parts: dict[Square, _Part] = {}
    for room in plan.rooms:
        if squares := room.squares.difference(parts):
            parts |= dict.fromkeys(squares, _Part(squares, room, kept=True))
    doors = {square: kind for square, kind in plan.doors.items() if kind != DoorKind.GAP and square not in parts}
    parts |= {square: _Part(frozenset({square}), door=kind) for square, kind in doors.items()}
    passages = plan.floor - parts.keys()
    for square in sorted(passages):
        if square not in parts:
            stretch = frozenset(steps_from(square, passages))
            parts |= dict.fromkeys(stretch, _Part(stretch))
    for square in sorted(parts):
        for other in (parts[near] for near in beside(square) if near in parts and parts[near] is not parts[square]):
            _link(parts[square], other, parts[square].door, other.door)
    return parts


def _areas(plan: FloorPlan) -> list[_Part]:
    """Return the rooms, the crossings, and the passages that have a note or a way out, nearest first."""
    parts = _parts(plan)
    for note in plan.notes:
        parts[note.square].kept = True
    for square in (square for square, kind in plan.doors.items() if kind == DoorKind.WAY_OUT):
        inside = min(parts[square].links, key=lambda part: part.room is None, default=parts[square])
        inside.way_out = inside.kept = True
    areas = list(dict.fromkeys(parts[square] for square in plan.steps))
    while spare := [part for part in areas if not part.kept and len(part.links) < 3]:
        for part in (part for part in spare if len(part.links) < 3):
            for other in part.links:
                del other.links[part]
            if len(part.links) == 2:
                (first, kind), (second, other_kind) = part.links.items()
                _link(first, second, kind, other_kind)
            areas.remove(part)
    return areas


def _looks(part: _Part, features: tuple[RoomFeature, ...], plan: FloorPlan) -> str:
    if part.room is None:
        shape = "Passages meet here." if len(part.links) > 2 else "A narrow passage."
    elif part.room.rect.rotunda:
        shape = f"A round room, {part.room.rect.w * 5} feet across."
    else:
        shape = f"A room of {part.room.rect.w * 5} by {part.room.rect.h * 5} feet."
    near = {plan.doors.get(neighbor) for square in part.squares for neighbor in beside(square)}
    sights = {
        "Columns hold up its roof.": "columns" in features,
        "Water covers the floor.": "water" in features,
        "Stairs go down into the dark.": DoorKind.STAIRS_DOWN in near,
    }
    return " ".join([shape, *(sight for sight, seen in sights.items() if seen)])


def _keyed(part: _Part, cell: tuple[int, int], plan: FloorPlan) -> KeyedRoom:
    present: dict[RoomFeature, bool] = {
        "round": bool(part.room and part.room.rect.rotunda),
        "columns": plan.has_columns(part.squares),
        "water": not plan.water.isdisjoint(part.squares),
    }
    features, floor = tuple(feature for feature, there in present.items() if there), len(part.squares)
    found = " ".join(note.text for note in plan.notes if note.square in part.squares)
    if len(found) > MAX_PASSAGE:
        raise Refusal(f"The notes of one room come to more than {MAX_PASSAGE:,} characters. Shorten them.")
    return KeyedRoom(
        cell=(1, *cell),
        text=_looks(part, features, plan),
        found=found,
        kind=("chamber" if floor > 30 else "room") if part.room else "intersection" if len(part.links) > 2 else "hall",
        size="small" if floor < 12 else "medium" if floor < 24 else "large",
        safety="dangerous",
        features=features,
        way_out=part.way_out,
    )


def _stocked(rooms: list[KeyedRoom], rng: Random) -> list[KeyedRoom]:
    """Say what two rooms in three hold. The game sizes that for the party as it comes in."""
    bare = [
        number for number, room in enumerate(rooms) if number and not room.lair and room.kind in ("room", "chamber")
    ]
    chosen = sorted(rng.sample(bare, min(MAX_STOCKED, -(-2 * len(bare) // 3))))
    holds = dict(zip(chosen, cycle(STOCK), strict=False))
    return [replace(room, holds=holds.get(number, ())) for number, room in enumerate(rooms)]


def dungeon(plan: FloorPlan, id: str, name: str, stock: bool) -> KeyedDungeon:
    areas = _areas(plan)
    if len(areas) > MAX_ROOMS or sum(len(part.links) for part in areas) > 2 * MAX_DOORS:
        raise Refusal(f"The dungeon has more than {MAX_ROOMS} rooms or {MAX_DOORS} doors. Generate a smaller one.")
    pairs = ((number, areas.index(other)) for number, part in enumerate(areas) for other in part.links)
    links = [(first, second) for first, second in pairs if first < second]
    cells = chart_layout.cells_for([part.center for part in areas], links)
    rooms = [_keyed(part, cell, plan) for part, cell in zip(areas, cells, strict=True)]
    rooms[0] = replace(rooms[0], safety="safe", way_out=False)
    if last := next((number for number, part in enumerate(areas) if part.room is plan.last_room), 0) or len(areas) - 1:
        rooms[last] = replace(rooms[last], lair=True, kind="chamber", size="large")
    doors = (
        KeyedDoor(
            between=(rooms[first].cell, rooms[second].cell), name=DOOR_NAMES[kind], secret=kind == DoorKind.SECRET
        )
        for first, second in links
        for kind in [areas[first].links[areas[second]]]
    )
    rooms = _stocked(rooms, Random(str(cells))) if stock else rooms
    return KeyedDungeon(id=id, name=name, source="house", hook=plan.story, rooms=tuple(rooms), doors=tuple(doors))
