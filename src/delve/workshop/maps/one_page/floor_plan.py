"""This module lays a One Page Dungeon out in squares, counted from the rock at its top left corner."""

import math
import unicodedata
from collections.abc import Container, Iterable
from itertools import product
from typing import NamedTuple

from delve.kernel.english import counted
from delve.kernel.prompts import Refusal
from delve.workshop.maps.geometry import Square
from delve.workshop.maps.one_page.reading import MAX_SQUARES, DoorKind, Export, Rect

MAX_OVERLAP = 3
"""The rectangles may cover this many times the largest map, which bounds the work of reading them."""


class Room(NamedTuple):
    rect: Rect
    squares: frozenset[Square]

    @property
    def center(self) -> tuple[float, float]:
        return self.rect.x + self.rect.w / 2, self.rect.y + self.rect.h / 2


class PlacedNote(NamedTuple):
    number: str
    text: str
    square: Square


def beside(square: Square) -> list[Square]:
    x, y = square
    return [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]


def steps_from(start: Square, floor: Container[Square]) -> dict[Square, int]:
    """Return how far each square of floor is that can be walked to, nearest first."""
    steps, waiting = {start: 0}, [start]
    for square in waiting:
        for neighbor in beside(square):
            if neighbor in floor and neighbor not in steps:
                steps[neighbor] = steps[square] + 1
                waiting.append(neighbor)
    return steps


def nearest(squares: Iterable[Square], x: float, y: float) -> Square:
    return min(squares, key=lambda square: (math.dist((square[0] + 0.5, square[1] + 0.5), (x, y)), square))


def tidy(text: str | None) -> str:
    """Return text on one line, without control characters or halves of characters."""
    return "".join(sign for sign in " ".join((text or "").split()) if unicodedata.category(sign) not in ("Cc", "Cs"))


def _squares(rect: Rect) -> set[Square]:
    return set(product(range(rect.x, rect.x + rect.w), range(rect.y, rect.y + rect.h)))


def _room(rect: Rect, floor: set[Square]) -> Room:
    """Return a room. A round one loses its corners, but keeps a straight way in from each of its doors."""
    whole = _squares(rect)
    if not rect.rotunda:
        return Room(rect, frozenset(whole))
    middle_x, middle_y = rect.x + (rect.w - 1) / 2, rect.y + (rect.h - 1) / 2
    circle = {(x, y) for x, y in whole if math.hypot((x - middle_x) / rect.w, (y - middle_y) / rect.h) < 0.5}
    ways_in = set[Square]()
    for x, y in whole - circle:
        for door_x, door_y in (square for square in beside((x, y)) if square in floor and square not in whole):
            line = ((x + (x - door_x) * step, y + (y - door_y) * step) for step in range(max(rect.w, rect.h) // 2 + 1))
            ways_in.update(line)
    return Room(rect, frozenset(circle | (ways_in & whole)))


class FloorPlan:
    """A floor plan holds the part of a dungeon that can be walked to from its entrance."""

    def __init__(self, export: Export) -> None:
        self.title, self.story, self.warnings = tidy(export.title), tidy(export.story), list[str]()
        left, top = min(rect.x for rect in export.rects) - 1, min(rect.y for rect in export.rects) - 1
        rects = [Rect(rect.x - left, rect.y - top, rect.w, rect.h, rect.rotunda, rect.ending) for rect in export.rects]
        self.width, self.height = max(rect.x + rect.w for rect in rects) + 1, max(rect.y + rect.h for rect in rects) + 1
        if max(self.width, self.height) - 2 > MAX_SQUARES:
            size = f"{self.width - 2:,} by {self.height - 2:,} squares"
            raise Refusal(f"The dungeon is {size}, and the most is {MAX_SQUARES} each way. Generate a smaller one.")
        if sum(rect.w * rect.h for rect in rects) > MAX_OVERLAP * MAX_SQUARES**2:
            raise Refusal("This One Page Dungeon is damaged, so export it again. Its rooms lie on top of each other.")
        self.doors = self._doors(export, left, top, {square for rect in rects for square in _squares(rect)})
        self._lay_floor(rects, (-left, -top))
        self.doors = {square: kind for square, kind in self.doors.items() if square in self.floor}
        self.water = {(math.floor(spot.x) - left, math.floor(spot.y) - top) for spot in export.water or ()} & self.floor
        # A column stands where four squares meet, so that it blocks sight and diagonal steps but no square.
        corners = {(round(spot.x) - left, round(spot.y) - top) for spot in export.columns or ()}
        self.columns = sorted((x, y) for x, y in corners if self.floor.issuperset(product((x - 1, x), (y - 1, y))))
        self.notes = list[PlacedNote]()
        free = self.floor - self.doors.keys()
        for number, note in enumerate(export.notes or (), 1):
            if text := tidy(note.text):
                square = nearest(free or self.floor, note.pos.x - left, note.pos.y - top)
                free.discard(square)
                self.notes.append(PlacedNote(tidy(str(note.ref)) or str(number), text, square))
        self.notes.sort(key=lambda note: (len(note.number), note.number))

    def _doors(self, export: Export, left: int, top: int, drawn: set[Square]) -> dict[Square, DoorKind]:
        kinds = {kind.value: kind for kind in DoorKind}
        placed = {(door.x - left, door.y - top): door.type for door in export.doors or ()}
        if strange := sum(kind not in kinds for kind in placed.values()):
            self.warnings.append(f"{counted(strange, 'door')} of an unknown kind came in as plain.")
        if astray := len(placed.keys() - drawn):
            self.warnings.append(f"{counted(astray, 'door')} stood in solid rock, and could not be kept.")
        return {square: kinds.get(kind, DoorKind.DOOR) for square, kind in placed.items() if square in drawn}

    def _lay_floor(self, rects: list[Rect], origin: Square) -> None:
        """Find the floor, its rooms and the entrance, which the generator puts at the origin."""
        drawn = {square for rect in rects for square in _squares(rect)}
        rooms = [_room(rect, drawn) for rect in dict.fromkeys(rects) if min(rect.w, rect.h) > 1]
        if not rooms:
            raise Refusal("The dungeon has no room that is at least 2 squares each way.")
        passages = {square for rect in rects if min(rect.w, rect.h) == 1 for square in _squares(rect)}
        floor = passages.union(*(room.squares for room in rooms))
        ways_out = [square for square, kind in self.doors.items() if kind == DoorKind.WAY_OUT and square in floor]
        self.entrance = origin if origin in ways_out else next(iter(ways_out), min(rooms[0].squares))
        self.steps = steps_from(self.entrance, floor)
        self.floor = set(self.steps)
        if cut_off := len(floor - self.floor):
            self.warnings.append(
                f"No passage leads to {counted(cut_off, 'square')} of floor, which had to be left out."
            )
        self.rooms = sorted((room for room in rooms if room.squares <= self.floor), key=self.distance)
        if not self.rooms:
            raise Refusal("The dungeon's entrance leads to no room. Export it again.")
        self.last_room = next((room for room in self.rooms if room.rect.ending), self.rooms[-1])

    def distance(self, room: Room) -> int:
        return min(self.steps[square] for square in room.squares)

    def has_columns(self, squares: Container[Square]) -> bool:
        return any(column in squares for column in self.columns)
