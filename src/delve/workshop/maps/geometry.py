"""These functions work on points and lines, measured in squares. Square (x, y) spans x to x + 1."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

from delve.games.multiverse.entries.combat import Wall

Point = tuple[float, float]
Square = tuple[int, int]
TINY = 1e-6


def center(square: Square) -> Point:
    return square[0] + 0.5, square[1] + 0.5


def square_of(point: Point) -> Square:
    return math.floor(point[0]), math.floor(point[1])


def beside(square: Square) -> tuple[Square, ...]:
    """Return the four squares that share a side with this one."""
    x, y = square
    return (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)


def around(square: Square) -> list[Square]:
    """Return a square's eight neighbors and the square itself."""
    return [(square[0] + dx, square[1] + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]


def length(line: Wall) -> float:
    return math.dist(line[:2], line[2:])


def along(line: Wall, share: float) -> Point:
    return line[0] + (line[2] - line[0]) * share, line[1] + (line[3] - line[1]) * share


def part(line: Wall, start: float, end: float) -> Wall:
    return *along(line, start), *along(line, end)


def rounded(line: Wall) -> Wall:
    return round(line[0], 3), round(line[1], 3), round(line[2], 3), round(line[3], 3)


def side(line: Wall, point: Point) -> float:
    """Return a point's distance from the line, taken as endless. The sign says which side it is on."""
    x, y, to_x, to_y = line
    return ((to_x - x) * (point[1] - y) - (to_y - y) * (point[0] - x)) / (length(line) or 1)


def share_at(line: Wall, point: Point) -> float:
    x, y, to_x, to_y = line
    return ((point[0] - x) * (to_x - x) + (point[1] - y) * (to_y - y)) / (length(line) ** 2 or 1)


def nearest(line: Wall, point: Point) -> Point:
    return along(line, min(max(share_at(line, point), 0), 1))


def crossing(line: Wall, other: Wall) -> Point | None:
    """Return the point where two lines cross or touch, or None if they do not or are parallel."""
    before, after = side(other, line[:2]), side(other, line[2:])
    if abs(before - after) < TINY or min(before, after) > TINY or max(before, after) < -TINY:
        return None
    point = along(line, before / (before - after))
    return point if -TINY <= share_at(other, point) <= 1 + TINY else None


def clip(line: Wall, left: float, top: float, right: float, bottom: float) -> Wall | None:
    """Return the part of a line that is within a box or on its border, or None."""
    start, end = 0.0, 1.0
    for at, run, low, high in ((line[0], line[2] - line[0], left, right), (line[1], line[3] - line[1], top, bottom)):
        if abs(run) > TINY:
            enters, leaves = sorted(((low - at) / run, (high - at) / run))
            start, end = max(start, enters), min(end, leaves)
        elif not low - TINY <= at <= high + TINY:
            return None
    return part(line, start, end) if (end - start) * length(line) > TINY else None


def inside(line: Wall, square: Square, inset: float = 0) -> Wall | None:
    x, y = square
    return clip(line, x + inset, y + inset, x + 1 - inset, y + 1 - inset)


def cut(line: Wall) -> Iterator[Wall]:
    """Cut a line at every grid line, so that each piece lies in one square."""
    shares = {0.0, 1.0}
    for start, end in ((line[0], line[2]), (line[1], line[3])):
        if abs(end - start) > TINY:
            crossed = range(math.ceil(min(start, end)), math.floor(max(start, end)) + 1)
            shares.update((at - start) / (end - start) for at in crossed)
    pieces = (rounded(part(line, *span)) for span in pairwise(sorted(shares)))
    return (piece for piece in pieces if length(piece))


class Lines:
    """This index holds pieces of line, each within one square, to be looked up by place."""

    def __init__(self, pieces: Iterable[Wall] = ()) -> None:
        self._by_square: defaultdict[Square, dict[Wall, None]] = defaultdict(dict)
        for piece in pieces:
            self.add(piece)

    def __iter__(self) -> Iterator[Wall]:
        return (piece for pieces in self._by_square.values() for piece in pieces)

    def add(self, piece: Wall) -> None:
        self._by_square[square_of(along(piece, 0.5))][piece] = None

    def near(self, *squares: Square) -> list[Wall]:
        places = sorted({place for square in squares for place in around(square)})
        return [piece for place in places for piece in self._by_square.get(place, ())]

    def separate(self, square: Square, neighbor: Square) -> bool:
        """Say whether any piece lies between the centers of two squares that share a side."""
        pieces = (*self._by_square.get(square, ()), *self._by_square.get(neighbor, ()))
        return bool(pieces) and any(crossing((*center(square), *center(neighbor)), piece) for piece in pieces)

    def between(self, point: Point, other: Point) -> list[Wall]:
        """Return the pieces that separate two points in neighboring squares."""
        way = (*point, *other)
        (left, right), (top, bottom) = sorted(way[::2]), sorted(way[1::2])
        return [
            piece
            for x in range(math.floor(left), math.floor(right) + 1)
            for y in range(math.floor(top), math.floor(bottom) + 1)
            for piece in self._by_square.get((x, y), ())
            if crossing(way, piece)
        ]
