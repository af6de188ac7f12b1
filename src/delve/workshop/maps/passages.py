"""This module opens passages that are too narrow or too crooked to hold a chain of square centers.

1. `_Search` floods the floor from the start, and then finds the shortest way that squeezes on to more of it.
2. `widen` notes that way's points in a `Stretch`, and repeats until there is no other way.
3. `Stretch.bent` redraws the walls to match.

No wall is taken out, so no room can come to leak. The squares along a passage are stretched like rubber instead, each
within its own corners, until the way through runs over their centers.
"""

import math
from collections import deque
from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from delve.games.multiverse.entries.combat import Wall
from delve.workshop.maps import geometry
from delve.workshop.maps.floor import Floor
from delve.workshop.maps.geometry import Lines, Point, Square

MIN_CLEARANCE = 0.2
"""A way keeps at least this far from the walls, so a slit is no passage."""
SPOTS = (0.5, 0.3, 0.7, 0.1, 0.9)
"""A way is looked for at these fractions across a square."""
MAX_PASSAGES = 100
_RIM = ((0, 0), (0.5, 0), (1, 0), (1, 0.5), (1, 1), (0.5, 1), (0, 1), (0, 0.5), (0, 0))


class Stretch(dict[Point, Point]):
    """A stretch maps the center of a square or of an edge to the point of the drawing that is pulled onto it."""

    def _triangles(self, square: Square) -> list[tuple[Point, Point, Point]]:
        rim = [(square[0] + dx, square[1] + dy) for dx, dy in _RIM]
        middle = geometry.center(square)
        return [(middle, *side) for side in pairwise(rim)] if any(point in self for point in (middle, *rim)) else []

    def moved(self, point: Point) -> Point:
        for triangle in self._triangles(geometry.square_of(point)):
            a, b, c = (self.get(corner, corner) for corner in triangle)
            across = (((*b, *c), a), ((*c, *a), b), ((*a, *b), c))
            shares = [geometry.side(edge, point) / geometry.side(edge, corner) for edge, corner in across]
            if min(shares) > -geometry.TINY:
                x, y = (sum(share * at[n] for share, at in zip(shares, triangle, strict=True)) for n in (0, 1))
                return x, y
        return point

    def bent(self, piece: Wall) -> Iterator[Wall]:
        triangles = self._triangles(geometry.square_of(geometry.along(piece, 0.5)))
        spokes = ((*self.get(middle, middle), *self.get(end, end)) for middle, end, _ in triangles)
        bends = filter(None, (geometry.crossing(piece, spoke) for spoke in spokes))
        points = piece[:2], *sorted(bends, key=lambda bend: geometry.share_at(piece, bend)), piece[2:]
        lines = (geometry.rounded((*start, *end)) for start, end in pairwise(map(self.moved, points)))
        return filter(geometry.length, lines)


class _Stop(NamedTuple):
    """A stop is a point to `stand` on in a square, and the `gate` on the square's edge by which it is entered."""

    square: Square
    stand: Point
    gate: Point


def widen(floor: Floor, doorways: list[Point]) -> Stretch:
    """Bend `floor.walls` to open the way from the start to all the ground that the drawing joins to it."""
    search, stretch = _Search(floor), Stretch()
    for _ in range(MAX_PASSAGES):
        if not (way := search.next_way()):
            break
        # A door makes its own way through a wall, with no need to take a square from the room behind it.
        beyond = floor.room(way[-1].square, search.reached.keys())
        spared = any(stop.square in beyond and math.dist(stop.gate, at) < 1.5 for stop in way[1:-1] for at in doorways)
        for before, stop in () if spared else pairwise(way):
            middle = geometry.center(stop.square)
            stretch[geometry.along((*geometry.center(before.square), *middle), 0.5)] = stop.gate
            stretch[middle] = search.reached[stop.square] = stop.stand
        search.spread(way[-1].square)
    if stretch:
        floor.walls = Lines(line for piece in floor.walls for line in stretch.bent(piece))
    return stretch


class _Search:
    def __init__(self, floor: Floor) -> None:
        self.floor, self.squares, self.walls = floor, floor.squares, floor.walls
        self.reached: dict[Square, Point] = {}
        """This maps each square that has been reached to the point where one stands in it."""
        self._near, self._stands, self._onward = cache(floor.walls.near), cache(self._find_stands), cache(self._stops)
        self.spread(floor.start())

    def spread(self, start: Square) -> None:
        """Mark all the floor joined to `start` as reached. Diagonal steps do not count, since no door can be hung
        across one.
        """
        self.reached |= {cell: geometry.center(cell) for cell in sorted(self.floor.room(start, self.reached.keys()))}

    def next_way(self) -> tuple[_Stop, ...]:
        """Return the shortest way to a center not yet reached, or () if there is none. It enters no square already
        reached.
        """
        ways = deque[tuple[_Stop, ...]]((_Stop(square, stand, stand),) for square, stand in self.reached.items())
        seen = set[Point]()
        while ways:
            way = ways.popleft()
            for other in geometry.beside(way[-1].square):
                if other in self.reached or other not in self.squares or any(stop.square == other for stop in way):
                    continue
                for stop in self._onward(way[-1].square, way[-1].stand, other):
                    if stop.stand == geometry.center(other):
                        return (*way, stop)
                    if stop.stand not in seen:
                        seen.add(stop.stand)
                        ways.append((*way, stop))
        return ()

    def _stops(self, square: Square, stand: Point, other: Square) -> list[_Stop]:
        x, y = max(square, other)
        gates = [(x, y + spot) if square[1] == other[1] else (x + spot, y) for spot in SPOTS]
        gates = [gate for gate in gates if self._clear(stand, gate) and self._room(gate) >= MIN_CLEARANCE]
        stops = (
            next((_Stop(other, to, gate) for gate in gates if self._clear(to, gate)), None)
            for to in (self._stands(other) if gates else ())
        )
        return [stop for stop in stops if stop]

    def _find_stands(self, square: Square) -> list[Point]:
        """Return the points to stand on in a square: its center, and the roomiest point of each other part that walls
        cut off.
        """
        points = [(square[0] + dx, square[1] + dy) for dx, dy in product(SPOTS, SPOTS)]
        rooms, stands = {point: self._room(point) for point in points}, [geometry.center(square)]
        for point in sorted(points, key=rooms.__getitem__, reverse=True):
            if (
                rooms[point] >= MIN_CLEARANCE
                and point not in stands
                and all(self.walls.between(point, stand) for stand in stands)
            ):
                stands.append(point)
        return stands

    def _room(self, point: Point) -> float:
        pieces = self._near(geometry.square_of(point))
        return min((math.dist(geometry.nearest(piece, point), point) for piece in pieces), default=1)

    def _clear(self, stand: Point, gate: Point) -> bool:
        line = (*stand, *gate)
        ends = (end for piece in self._near(geometry.square_of(stand)) for end in (piece[:2], piece[2:]))
        return not self.walls.between(stand, gate) and not any(
            0 < geometry.share_at(line, end) < 1 and abs(geometry.side(line, end)) < MIN_CLEARANCE / 2 for end in ends
        )
