"""A floor holds a map's squares while it is being imported, and knows which of them are a step apart."""

import math
from collections.abc import Iterator, Set
from dataclasses import dataclass, field

from delve.workshop.maps import geometry
from delve.workshop.maps.geometry import Lines, Point, Square

OUTDOORS = 8
"""A room with more squares than this at the picture's open edge is likely the blank around the map."""
CLOSET = 5
"""A party does not start in a room of so few squares just to be indoors."""


@dataclass
class Floor:
    squares: set[Square]
    walls: Lines
    doors: set[Square] = field(default_factory=set)

    def _ways(self, square: Square) -> Iterator[Square]:
        return (other for other in geometry.beside(square) if not self.walls.separate(square, other))

    def steps(self, square: Square) -> Iterator[Square]:
        return (other for other in self._ways(square) if other in self.squares)

    def room(self, start: Square, without: Set[Square], most: float = math.inf) -> set[Square]:
        found, queue = {start}, [start]
        for square in queue:
            if len(found) < most:
                for other in geometry.beside(square):
                    is_fresh = other not in found and other in self.squares and other not in without
                    if is_fresh and not self.walls.separate(square, other):
                        found.add(other)
                        queue.append(other)
        return found

    def start(self) -> Square:
        """Return the middle of the likeliest room to play in: a large one, indoors, with a door."""
        left, rooms = self.squares - self.doors or set(self.squares), []
        for square in sorted(left):
            if square in left:
                rooms.append(self.room(square, self.doors))
                left -= rooms[-1]
        # However wide the grounds, the house is the place to start. Walls with no door may be only a boulder's.
        housed = any(len(room) > CLOSET and self._has_door(room) and not self._is_outdoors(room) for room in rooms)
        room = max((room for room in rooms if not (housed and self._is_outdoors(room))), key=self._promise)
        middle = sum(x for x, _ in room) / len(room), sum(y for _, y in room) / len(room)
        return min(sorted(room), key=lambda square: math.dist(square, middle))

    def _is_outdoors(self, room: set[Square]) -> bool:
        rim = (square for square in room if not self.squares.issuperset(geometry.around(square)))
        return sum(not self.squares.issuperset(self._ways(square)) for square in rim) > OUTDOORS

    def _has_door(self, room: set[Square]) -> bool:
        return any(not room.isdisjoint(geometry.around(door)) for door in self.doors)

    def _promise(self, room: set[Square]) -> float:
        return len(room) * (0.05 if self._is_outdoors(room) else 1) * (4 if self._has_door(room) else 1)

    def square_for(self, point: Point) -> Square | None:
        """Return the square nearest to a point on the same side of the walls, as for a torch that hangs on one."""
        nearby = [neighbor for neighbor in geometry.around(geometry.square_of(point)) if neighbor in self.squares]

        def remoteness(square: Square) -> tuple[bool, bool, float]:
            middle = geometry.center(square)
            return bool(self.walls.between(point, middle)), square in self.doors, math.dist(point, middle)

        return min(nearby, key=remoteness, default=None)
